package dev.bough.core.map;

/**
 * The bits of a cell's value, which Tiled calls a global tile id: a tile's number in the map's
 * {@link Palette} and four flags. 0 is an empty cell.
 */
public final class Gid {
  /** Mirrors left to right. */
  public static final int FLIP_X = 0x80000000;

  /** Mirrors top to bottom. */
  public static final int FLIP_Y = 0x40000000;

  /** Swaps x and y before the other flips. On a hexagonal map, turns 60° clockwise instead. */
  public static final int FLIP_DIAGONAL = 0x20000000;

  /** Turns 120° clockwise, on a hexagonal map. */
  public static final int TURN_120 = 0x10000000;

  /** All four flags. */
  public static final int FLAGS = 0xF0000000;

  private Gid() {}

  /** Returns a value without its flags. */
  public static int number(int gid) {
    return gid & ~FLAGS;
  }
}
