package dev.bough.fruitcatch.view;

/** What is drawn over what, from the back to the front. */
final class Depth {
  static final int SKY = 0;
  static final int TRUNK = 1;
  static final int BRANCHES = 2;
  static final int CROWN = 3;
  static final int BASKET_BACK = 4;
  static final int FRUIT = 5;
  static final int BASKET_FRONT = 6;
  static final int GRASS = 7;
  static final int EFFECTS = 8;
  static final int SIGNS = 9;

  private Depth() {}
}
