package dev.bough.fruitcatch.view;

import dev.bough.render.Sprite;

/** The pictures, each with its width in metres and its usual layer. */
public enum Art {
  BACKDROP("backdrop.jpg", 16, Layer.SKY),
  CLOUD("cloud.png", 2.8f, Layer.SKY),
  TRUNK("trunk.png", 8, Layer.TRUNK),
  SHADOW("shadow.png", 0.64f, Layer.BRANCHES),
  SPLASH("splash.png", 1.1f, Layer.BRANCHES),
  BRANCH("branch.png", 2.9f, Layer.BRANCHES),
  LEAF("leaf.png", 0.48f, Layer.BRANCHES),
  CROWN("crown.png", 16, Layer.CROWN),
  BASKET_BACK("basket-back.png", 2.2f, Layer.BASKET_BACK),
  APPLE("apple.png", 0.88f, Layer.FRUIT),
  ORANGE("orange.png", 0.88f, Layer.FRUIT),
  BASKET_FRONT("basket-front.png", 2.2f, Layer.BASKET_FRONT),
  GRASS("grass.png", 16, Layer.GRASS),
  STAR("star.png", 1.2f, Layer.SIGNS),
  LOGO("logo.png", 10.2f, Layer.SIGNS),
  PANEL("panel.png", 7.6f, Layer.SIGNS),
  PLAQUE("plaque.png", 2.2f, Layer.SIGNS),
  BUTTON("button.png", 3.1f, Layer.SIGNS);

  private final String path;
  private final float width;
  private final int layer;

  Art(String file, float width, int layer) {
    this.path = "fruitcatch/" + file;
    this.width = width;
    this.layer = layer;
  }

  /** Returns a new sprite of this picture. */
  public Sprite sprite() {
    return Sprite.of(path).width(width).layer(layer);
  }
}
