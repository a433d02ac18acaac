package dev.bough.physics.internal;

/**
 * Keeps shapes from catching on the joins of a chain. A link's outline holds its start, its end,
 * the vertex before it and the vertex after it. Links are solid from both sides.
 */
final class ChainJoins {
  static final int KEEP = -1;
  static final int DROP = -2;

  private ChainJoins() {}

  /** Returns whether a circle beyond one end of a link is the next link's to collide with. */
  static boolean neighbourOwns(float[] v, int at, int flags, boolean atEnd, float x, float y) {
    if ((flags & (atEnd ? Shapes.HAS_AFTER : Shapes.HAS_BEFORE)) == 0) {
      return false;
    }
    int corner = atEnd ? at + 2 : at;
    float ex = v[corner + 4] - v[corner];
    float ey = v[corner + 5] - v[corner + 1];
    // In the wedge that neither link faces, the corner belongs to the link that ends there.
    return !atEnd || (x - v[corner]) * ex + (y - v[corner + 1]) * ey > 0;
  }

  /**
   * Judges a normal found between a link and an outline. Returns KEEP, DROP, or the face of the
   * link to collide with instead.
   */
  static int faceFor(
      float[] v, int at, int flags, float nx, float ny, float[] other, int count, boolean deep) {
    float faceX = v[at + Shapes.NORMALS];
    float faceY = v[at + Shapes.NORMALS + 1];
    float lean = ny * faceX - nx * faceY;
    boolean atEnd = lean > 0;
    if (Math.abs(lean) < 1e-5f || (flags & (atEnd ? Shapes.HAS_AFTER : Shapes.HAS_BEFORE)) == 0) {
      return KEEP;
    }
    int corner = atEnd ? at + 2 : at;
    float x = 0;
    float y = 0;
    for (int i = 0; i < 2 * count; i += 2) {
      x += other[i] - v[corner];
      y += other[i + 1] - v[corner + 1];
    }
    float side = x * faceX + y * faceY >= 0 ? 1 : -1;
    int face = side > 0 ? 0 : 1;
    float ex = v[corner + 4] - v[corner];
    float ey = v[corner + 5] - v[corner + 1];
    float length = Floats.length(ex, ey);
    if (side * (ex * faceX + ey * faceY) < -0.01f * length) {
      // The chain bends away: normals up to the neighbour's own are real. Others are left to the
      // neighbour, unless the peak is so far inside the outline that it would refuse as well.
      return nx * ex + ny * ey <= 0.01f * length ? KEEP : deep ? face : DROP;
    }
    boolean behindNeighbour = side * (atEnd ? 1 : -1) * (x * ey - y * ex) < 0;
    return behindNeighbour ? DROP : face;
  }
}
