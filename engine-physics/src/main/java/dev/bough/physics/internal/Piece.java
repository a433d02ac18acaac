package dev.bough.physics.internal;

/**
 * One convex part of a collider, as seen from its body's origin: all points within a radius of a
 * point (a circle), of a segment (a capsule or a link of a chain) or of a counter-clockwise
 * polygon.
 */
public final class Piece {
  /** The most vertices in one piece, which is what jbox2d's distance routines take. */
  public static final int MAX_VERTICES = 8;

  /** Pairs of x and y. A link keeps the vertices before and after it in the third and fourth. */
  public final float[] points = new float[2 * MAX_VERTICES];

  public int count;
  public float radius;

  /** {@link Shapes#LINK}, {@link Shapes#HAS_BEFORE} and {@link Shapes#HAS_AFTER}. */
  public int flags;

  public void set(int index, float x, float y) {
    points[2 * index] = x;
    points[2 * index + 1] = y;
  }

  /** Finds the box around the piece. */
  void bounds(Bounds out) {
    out.set(points[0], points[1], points[0], points[1]);
    for (int i = 1; i < count; i++) {
      float x = points[2 * i];
      float y = points[2 * i + 1];
      out.set(
          Math.min(out.minX, x),
          Math.min(out.minY, y),
          Math.max(out.maxX, x),
          Math.max(out.maxY, y));
    }
    out.grow(radius);
  }
}
