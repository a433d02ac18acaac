package dev.bough.render.internal.quad;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

/**
 * The layout of one quad: ten ints, the same in every array and in the vertex buffer. A quad's
 * corners are its centre plus or minus each of two half axes, in world units. {@code quad.vert}
 * reads this layout.
 */
public final class Quad {
  /** The ints in one quad. */
  public static final int INTS = 10;

  /** The bytes in one quad. */
  public static final int BYTES = INTS * Integer.BYTES;

  /**
   * Where the centre is, as floats x, y. Before it are the half axes right (x, y) and up (x, y).
   */
  public static final int CENTRE = 4;

  /** Where the tint is: {@code 0xRRGGBBAA} with straight alpha. */
  public static final int TINT = 6;

  /**
   * Where two ints say what fills the quad. Each is x | y << 16. For an image they are its top left
   * and its size in texels; for a shape, its corner radius and its outline in 65,535ths of its half
   * size.
   */
  public static final int FILL = 7;

  /** Where the page (low 8 bits), the flags and the material's index (high 16 bits) are. */
  public static final int STYLE = 9;

  /** The style flag for nearest filtering. */
  public static final int NEAREST = 1 << 8;

  /** The style flag for a rounded box in place of an image. */
  public static final int SHAPE = 1 << 9;

  /** The style flag for an enlarged white silhouette, whose edge is kept one pixel wide. */
  public static final int STENCIL = 1 << 10;

  /** The style flag for an image that its texture holds turned a quarter clockwise. */
  public static final int CLOCKWISE = 1 << 11;

  /** The style flag for an image that its texture holds turned a quarter anticlockwise. */
  public static final int ANTICLOCKWISE = 1 << 12;

  /** The style flag for averaging all the texels that a pixel covers. */
  public static final int SMOOTH = 1 << 13;

  /** How far the material's index is shifted in the style. */
  public static final int MATERIAL_SHIFT = 16;

  /** The bits of a style that are not the material's index. */
  public static final int FLAGS = (1 << MATERIAL_SHIFT) - 1;

  private Quad() {}

  /** Copies one quad. The JIT turns a copy of up to eight elements into plain moves. */
  public static void copy(int[] from, int at, int[] to, int toAt) {
    System.arraycopy(from, at, to, toAt, INTS / 2);
    System.arraycopy(from, at + INTS / 2, to, toAt + INTS / 2, INTS / 2);
  }

  /** Returns a quad's centre along x for an axis of 0, and along y for 1. */
  public static float centre(int[] quads, int at, int axis) {
    return intBitsToFloat(quads[at + CENTRE + axis]);
  }

  /** Returns how far a quad reaches from its centre along an axis. */
  public static float reach(int[] quads, int at, int axis) {
    return Math.abs(intBitsToFloat(quads[at + axis]))
        + Math.abs(intBitsToFloat(quads[at + axis + 2]));
  }

  /**
   * Writes the pose of a rectangle under a matrix.
   *
   * @param matrix m00, m01, m10, m11, x, y
   */
  public static void pose(
      int[] quads, int at, float[] matrix, float x, float y, float halfWidth, float halfHeight) {
    pose(
        quads,
        at,
        matrix[0],
        matrix[1],
        matrix[2],
        matrix[3],
        matrix[4],
        matrix[5],
        x,
        y,
        halfWidth,
        halfHeight);
  }

  /** The same, for a matrix that is not in an array. */
  public static void pose(
      int[] quads,
      int at,
      float m00,
      float m01,
      float m10,
      float m11,
      float m20,
      float m21,
      float x,
      float y,
      float halfWidth,
      float halfHeight) {
    boolean centred = x == 0 && y == 0;
    quads[at + 5] = floatToRawIntBits(centred ? m21 : m01 * x + m11 * y + m21);
    quads[at] = floatToRawIntBits(m00 * halfWidth);
    quads[at + 1] = floatToRawIntBits(m01 * halfWidth);
    quads[at + 2] = floatToRawIntBits(m10 * halfHeight);
    quads[at + 3] = floatToRawIntBits(m11 * halfHeight);
    quads[at + 4] = floatToRawIntBits(centred ? m20 : m00 * x + m10 * y + m20);
  }

  /** Returns whether the upright box around a quad touches a rectangle, given by its half size. */
  public static boolean touches(int[] quads, int at, float x, float y, float reachX, float reachY) {
    return missing(quads, at, x, y, reachX, reachY) == 0;
  }

  /** Returns 0 if a quad {@link #touches} a rectangle, and else all ones. */
  public static int missing(int[] quads, int at, float x, float y, float reachX, float reachY) {
    float spareY = reach(quads, at, 1) - (Math.abs(centre(quads, at, 1) - y) - reachY);
    float spareX = reach(quads, at, 0) - (Math.abs(centre(quads, at, 0) - x) - reachX);
    return (floatToRawIntBits(spareX) | floatToRawIntBits(spareY)) >> 31;
  }

  /** Fills a quad with a rounded box. Lengths share one unit, and an outline of 0 means solid. */
  public static void shape(
      int[] quads, int at, float width, float height, float radius, float outline) {
    float corner = Math.min(radius, Math.min(width, height) / 2);
    quads[at + FILL] = share(corner, width) | share(corner, height) << 16;
    quads[at + FILL + 1] = share(outline, width) | share(outline, height) << 16;
    quads[at + STYLE] = SHAPE;
  }

  private static int share(float length, float side) {
    return length > 0 ? (int) Math.ceil(0xFFFF * Math.min(1, 2 * length / side)) : 0;
  }
}
