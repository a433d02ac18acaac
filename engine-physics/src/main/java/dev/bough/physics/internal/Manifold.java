package dev.bough.physics.internal;

import static dev.bough.physics.internal.Shapes.NORMALS;
import static dev.bough.physics.internal.Tolerances.MARGIN;
import static dev.bough.physics.internal.Tolerances.SLOP;

/**
 * Finds where two shapes touch or nearly touch, in the frame of shape A. One thread owns each.
 *
 * <p>Unlike jbox2d's manifolds these have points before the shapes overlap, which the soft solver
 * needs, know capsules, do not catch on the seam between two boxes, and share no static scratch.
 */
final class Manifold {
  /** How much better a second face must be to be chosen, so that the choice does not flicker. */
  private static final float PREFERENCE = 0.1f * SLOP;

  int count;
  float normalX;
  float normalY;

  /** The x, y and gap of each point. */
  final float[] points = new float[6];

  /** Whether the one point is where a round shape meets a corner. */
  boolean atCorner;

  /** The shapes are at least this far apart. */
  float clearance;

  // Shape B's vertices and normals in the frame of shape A.
  private final float[] moved = new float[2 * NORMALS];
  private int face;
  private float nearestX;
  private float nearestY;

  /** Collides the outline at an offset with a circle. */
  void outlineAndCircle(
      float[] v, int at, int vertices, float radius, int flags, float x, float y, float circle) {
    count = 0;
    atCorner = false;
    moved[0] = x;
    moved[1] = y;
    float gap = widestGap(v, at, vertices, moved, 0, 1);
    clearance = gap - radius - circle;
    if (clearance > MARGIN) {
      return;
    }
    normalX = v[at + NORMALS + 2 * face];
    normalY = v[at + NORMALS + 2 * face + 1];
    if (gap > 0 || vertices == 2) {
      int from = vertices == 2 ? at : at + 2 * face;
      int to = vertices == 2 ? at + 2 : at + 2 * next(face, vertices);
      float along = nearest(v, from, to, x, y);
      if (along <= 0 || along >= 1) {
        if ((flags & Shapes.LINK) != 0
            && ChainJoins.neighbourOwns(v, at, flags, along >= 1, x, y)) {
          return;
        }
        atCorner = true;
        gap = Floats.length(x - nearestX, y - nearestY);
        if (gap > 1e-6f) {
          normalX = (x - nearestX) / gap;
          normalY = (y - nearestY) / gap;
        }
      }
    }
    addPoint(x, y, gap, radius, circle);
  }

  /** Brings shape B's outline into the frame of shape A, for {@link #outlines}. */
  void place(float[] v, int at, int vertices, float x, float y, float cos, float sin) {
    for (int i = 0; i < 2 * vertices; i += 2) {
      moved[i] = x + (cos * v[at + i] - sin * v[at + i + 1]);
      moved[i + 1] = y + (sin * v[at + i] + cos * v[at + i + 1]);
      moved[NORMALS + i] = cos * v[at + NORMALS + i] - sin * v[at + NORMALS + i + 1];
      moved[NORMALS + i + 1] = sin * v[at + NORMALS + i] + cos * v[at + NORMALS + i + 1];
    }
  }

  /** Collides the outline at an offset with the one that was placed. */
  void outlines(
      float[] v, int at, int countA, float radiusA, int flags, int countB, float radiusB) {
    count = 0;
    atCorner = false;

    float gapA = widestGap(v, at, countA, moved, 0, countB);
    int faceA = face;
    clearance = gapA - radiusA - radiusB;
    if (clearance > MARGIN) {
      return;
    }
    float gapB = widestGap(moved, 0, countB, v, at, countA);
    clearance = gapB - radiusA - radiusB;
    if (clearance > MARGIN) {
      return;
    }
    boolean link = (flags & Shapes.LINK) != 0;
    boolean onB = gapB > gapA + PREFERENCE;
    float gap = Math.max(gapA, gapB);
    if (onB) {
      clip(moved, 0, countB, face, radiusB, v, at, countA, radiusA, gap, !link);
      normalX = -normalX;
      normalY = -normalY;
    } else {
      clip(v, at, countA, faceA, radiusA, moved, 0, countB, radiusB, gap, !link);
    }
    if (link && count > 0) {
      boolean deep = gap - radiusB < -MARGIN;
      int side = ChainJoins.faceFor(v, at, flags, normalX, normalY, moved, countB, deep);
      if (side != ChainJoins.KEEP) {
        count = 0;
        if (side != ChainJoins.DROP) {
          clip(v, at, countA, side, radiusA, moved, 0, countB, radiusB, -1, false);
        }
      }
    }
  }

  /** Finds the face of one outline that has the other furthest in front of it. */
  private float widestGap(float[] v, int at, int count, float[] other, int otherAt, int others) {
    float widest = -Float.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      float nx = v[at + NORMALS + 2 * i];
      float ny = v[at + NORMALS + 2 * i + 1];
      float least = nx * other[otherAt] + ny * other[otherAt + 1];
      for (int j = 1; j < others; j++) {
        least = Math.min(least, nx * other[otherAt + 2 * j] + ny * other[otherAt + 2 * j + 1]);
      }
      float gap = least - (nx * v[at + 2 * i] + ny * v[at + 2 * i + 1]);
      if (gap > widest) {
        widest = gap;
        face = i;
      }
    }
    return widest;
  }

  /** Clips the other outline's most opposed edge to the width of a face. */
  private void clip(
      float[] v,
      int at,
      int vertices,
      int face,
      float radius,
      float[] other,
      int otherAt,
      int others,
      float otherRadius,
      float gap,
      boolean skipCorners) {
    float nx = v[at + NORMALS + 2 * face];
    float ny = v[at + NORMALS + 2 * face + 1];
    normalX = nx;
    normalY = ny;
    int edge = 0;
    float most = Float.MAX_VALUE;
    for (int i = 0; i < others; i++) {
      float dot = nx * other[otherAt + NORMALS + 2 * i] + ny * other[otherAt + NORMALS + 2 * i + 1];
      if (dot < most) {
        most = dot;
        edge = i;
      }
    }
    int start = at + 2 * face;
    int end = at + 2 * next(face, vertices);
    int high = otherAt + 2 * edge;
    int low = otherAt + 2 * next(edge, others);
    float x = v[start];
    float y = v[start + 1];
    // Positions along the face. The opposed edge runs the other way, from high to low.
    float width = (v[end + 1] - y) * nx - (v[end] - x) * ny;
    float upper = (other[high + 1] - y) * nx - (other[high] - x) * ny;
    float lower = (other[low + 1] - y) * nx - (other[low] - x) * ny;
    float span = upper - lower;
    if (radius + otherRadius > 0) {
      if (gap > -PREFERENCE && endToEnd(v, start, end, radius, other, high, low, otherRadius)) {
        return;
      }
    } else if (skipCorners && span > MARGIN && width > MARGIN) {
      // Corners that barely overlap do not collide, so a box slides over the seam between two.
      if (upper < SLOP || lower > width - SLOP) {
        return;
      }
    }
    if (upper < 0 || lower > width) {
      return;
    }
    float dx = other[high] - other[low];
    float dy = other[high + 1] - other[low + 1];
    float from = lower < 0 ? -lower / span : 0;
    float to = upper > width ? (width - lower) / span : 1;
    for (int i = 0; i < 2; i++) {
      float px = other[low] + (i == 0 ? from : to) * dx;
      float py = other[low + 1] + (i == 0 ? from : to) * dy;
      addPoint(px, py, (px - x) * nx + (py - y) * ny, radius, otherRadius);
    }
  }

  /** Handles rounded edges that are closest at an end of each, and returns whether they were. */
  private boolean endToEnd(
      float[] v,
      int start,
      int end,
      float radius,
      float[] other,
      int high,
      int low,
      float rounding) {
    for (int i = 0; i < 2; i++) {
      float x = other[i == 0 ? high : low];
      float y = other[(i == 0 ? high : low) + 1];
      float along = nearest(v, start, end, x, y);
      float dx = x - nearestX;
      float dy = y - nearestY;
      int far = i == 0 ? low : high;
      boolean leadsAway = (other[far] - x) * dx + (other[far + 1] - y) * dy >= 0;
      float distance = Floats.length(dx, dy);
      boolean beyond = Math.abs(dy * normalX - dx * normalY) > 1e-3f * distance;
      if ((along <= 0 || along >= 1) && leadsAway && beyond) {
        atCorner = true;
        normalX = dx / distance;
        normalY = dy / distance;
        addPoint(x, y, distance, radius, rounding);
        return true;
      }
    }
    return false;
  }

  /** Finds the point of an edge nearest to (x, y), and returns how far along the line (x, y) is. */
  private float nearest(float[] v, int from, int to, float x, float y) {
    float dx = v[to] - v[from];
    float dy = v[to + 1] - v[from + 1];
    float along = ((x - v[from]) * dx + (y - v[from + 1]) * dy) / (dx * dx + dy * dy);
    float held = Floats.clamp(along, 0, 1);
    nearestX = v[from] + held * dx;
    nearestY = v[from + 1] + held * dy;
    return along;
  }

  /** Adds a point halfway between the surfaces, given a point on the second shape's core. */
  private void addPoint(float x, float y, float distance, float radius, float otherRadius) {
    float gap = distance - radius - otherRadius;
    if (gap <= MARGIN) {
      float back = otherRadius + 0.5f * gap;
      points[3 * count] = x - back * normalX;
      points[3 * count + 1] = y - back * normalY;
      points[3 * count + 2] = gap;
      count++;
    }
  }

  private static int next(int index, int count) {
    return index + 1 == count ? 0 : index + 1;
  }
}
