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

  private final float[] sides = new float[2 * MAX_VERTICES];

  public void set(int index, float x, float y) {
    points[2 * index] = x;
    points[2 * index + 1] = y;
  }

  /** Moves the sides of a polygon inwards, or less far where it is too thin or too sharp. */
  void inset(float depth) {
    int last = 2 * count - 2;
    float twiceArea = 0;
    float perimeter = 0;
    for (int i = 0, before = last; i <= last; before = i, i += 2) {
      float dx = points[i] - points[before];
      float dy = points[i + 1] - points[before + 1];
      float length = Floats.length(dx, dy);
      twiceArea += (points[before] - points[0]) * dy - (points[before + 1] - points[1]) * dx;
      perimeter += length;
      sides[before] = dx * Floats.inverse(length);
      sides[before + 1] = dy * Floats.inverse(length);
    }
    float held = Math.min(depth, twiceArea / (4 * perimeter));
    for (int i = 0, before = last; count > 2 && i <= last; before = i, i += 2) {
      float scale =
          held / Math.max(0.5f, 1 + sides[before] * sides[i] + sides[before + 1] * sides[i + 1]);
      points[i] -= scale * (sides[before + 1] + sides[i + 1]);
      points[i + 1] += scale * (sides[before] + sides[i]);
    }
  }

  /** Returns whether a point lies strictly within a polygon. */
  boolean surrounds(float x, float y) {
    int outside = count > 2 ? 0 : -1;
    for (int i = 0, before = 2 * count - 2; i < 2 * count; before = i, i += 2) {
      float sideX = points[i] - points[before];
      float sideY = points[i + 1] - points[before + 1];
      float depth = sideX * (y - points[i + 1]) - sideY * (x - points[i]);
      outside |= Float.floatToRawIntBits(depth - Float.MIN_NORMAL);
    }
    return outside >= 0;
  }

  /** A quick test that settles most overlaps with smaller pieces. */
  boolean surroundsAVertexOf(Piece other) {
    for (int i = 0; count > 2 && i < 2 * other.count; i += 2) {
      if (surrounds(other.points[i], other.points[i + 1])) {
        return true;
      }
    }
    return false;
  }

  /** Finds the box around the piece. */
  void bounds(Bounds out) {
    out.set(points[0], points[1], points[0], points[1]);
    for (int i = 1; i < count; i++) {
      out.include(points[2 * i], points[2 * i + 1]);
    }
    out.grow(radius);
  }
}
