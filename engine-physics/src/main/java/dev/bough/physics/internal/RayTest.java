package dev.bough.physics.internal;

/** Intersects a ray from the origin with a piece. A ray that starts inside does not hit. */
final class RayTest {
  float fraction;
  float normalX;
  float normalY;

  /** Returns whether the ray to (dx, dy) enters the piece within some fraction of its length. */
  boolean hits(Piece piece, float dx, float dy, float reach) {
    float[] p = piece.points;
    fraction = reach;
    if (piece.count == 1) {
      return hitsCircle(p[0], p[1], piece.radius, dx, dy);
    }
    if (piece.count > 2) {
      return hitsPolygon(p, piece.count, dx, dy);
    }
    boolean hit = hitsSide(p, piece.radius, dx, dy);
    if (piece.radius > 0 && !containsOrigin(piece)) {
      hit |= hitsCircle(p[0], p[1], piece.radius, dx, dy);
      hit |= hitsCircle(p[2], p[3], piece.radius, dx, dy);
    }
    return hit;
  }

  /** Returns whether a capsule or a polygon covers the origin. */
  static boolean containsOrigin(Piece piece) {
    float[] p = piece.points;
    if (piece.count == 2) {
      float ex = p[2] - p[0];
      float ey = p[3] - p[1];
      float along = Floats.clamp(-(p[0] * ex + p[1] * ey) / (ex * ex + ey * ey), 0, 1);
      return Floats.length(p[0] + along * ex, p[1] + along * ey) < piece.radius;
    }
    for (int i = 0, j = 2 * piece.count - 2; i < 2 * piece.count; j = i, i += 2) {
      if (p[j] * p[i + 1] - p[j + 1] * p[i] < 0) {
        return false;
      }
    }
    return true;
  }

  // By way of the closest approach, which stays precise for a small circle far away.
  private boolean hitsCircle(float x, float y, float radius, float dx, float dy) {
    float squared = dx * dx + dy * dy;
    float closest = (x * dx + y * dy) / squared;
    float missX = closest * dx - x;
    float missY = closest * dy - y;
    float inside = radius * radius - (missX * missX + missY * missY);
    if (!(inside >= 0)) {
      return false;
    }
    float back = (float) Math.sqrt(inside / squared);
    return take(closest - back, missX - back * dx, missY - back * dy);
  }

  /** Tests the side of a capsule or a link that faces the origin. */
  private boolean hitsSide(float[] p, float radius, float dx, float dy) {
    float ex = p[2] - p[0];
    float ey = p[3] - p[1];
    float length = Floats.length(ex, ey);
    float side = p[0] * ey - p[1] * ex > 0 ? -1 : 1;
    float nx = side * ey / length;
    float ny = -side * ex / length;
    float closing = nx * dx + ny * dy;
    float t = (nx * p[0] + ny * p[1] + radius) / closing;
    float along = ((t * dx - p[0]) * ex + (t * dy - p[1]) * ey) / length;
    // A little more than the side itself, so that no ray slips between two links.
    return closing < 0 && along >= -1e-4f && along <= length + 1e-4f && take(t, nx, ny);
  }

  private boolean hitsPolygon(float[] p, int count, float dx, float dy) {
    float enter = -1;
    float leave = fraction;
    float nx = 0;
    float ny = 0;
    for (int i = 0, j = 2 * count - 2; i < 2 * count; j = i, i += 2) {
      float outX = p[i + 1] - p[j + 1];
      float outY = p[j] - p[i];
      float depth = outX * p[j] + outY * p[j + 1];
      float leaving = outX * dx + outY * dy;
      if (leaving > 0) {
        leave = Math.min(leave, depth / leaving);
      } else if (leaving == 0) {
        if (depth < 0) {
          return false;
        }
      } else if (depth / leaving > enter) {
        enter = depth / leaving;
        nx = outX;
        ny = outY;
      }
    }
    return enter <= leave && take(enter, nx, ny);
  }

  private boolean take(float t, float nx, float ny) {
    if (t < 0 || t > fraction) {
      return false;
    }
    float scale = Floats.inverse(Floats.length(nx, ny));
    fraction = t + 0f;
    normalX = nx * scale + 0f;
    normalY = ny * scale + 0f;
    return true;
  }
}
