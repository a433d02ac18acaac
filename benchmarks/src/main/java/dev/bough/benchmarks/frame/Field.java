package dev.bough.benchmarks.frame;

/**
 * The size of the game, which keeps its density at any scale. The view shows a grid of cells with a
 * branch in each, and the scenery covers twice its width.
 *
 * @param cells how many cells there are across, and down
 */
record Field(int fruit, int trees, int cells) {
  static final float CELL_WIDTH = 6.4f;
  static final float CELL_HEIGHT = 3.6f;
  static final int LIMBS_PER_TREE = 10;
  static final int LEAVES_PER_LIMB = 9;

  /** How many frames a fruit lives. */
  static final int LIFETIME = 40;

  /**
   * Returns the field for a number of scenery sprites: 50,000 give 2,000 fruit and 400 branches.
   */
  static Field of(int scenery) {
    int trees = Math.max(1, scenery / (LIMBS_PER_TREE * (1 + LEAVES_PER_LIMB)));
    int cells = (int) Math.round(Math.sqrt(0.8 * trees));
    return new Field(LIFETIME * Math.max(1, trees / 10), trees, cells);
  }

  float width() {
    return cells * CELL_WIDTH;
  }

  float height() {
    return cells * CELL_HEIGHT;
  }
}
