package dev.bough.physics.internal;

import static dev.bough.physics.internal.Tolerances.SLOP;

import dev.bough.core.math.Trig;
import org.jbox2d.collision.Distance;
import org.jbox2d.collision.DistanceInput;
import org.jbox2d.collision.DistanceOutput;

/**
 * Distance and time of impact between two pieces. They arrive in one frame, whose origin is where
 * the moving one starts, so the size of the world costs no precision. A piece's core is the piece
 * without its radius.
 *
 * <p>jbox2d finds the distance of two outlines. Its time of impact is not used: where a body turns
 * near a long shape, its sine table keeps that search from ending for 400,000 rounds.
 */
final class Proximity {
  /** How near to its aim a time of impact must be. */
  private static final float TOLERANCE = SLOP / 4;

  /** A search that needs more ends early, at a time when the pieces are still apart. */
  private static final int MOST_ADVANCES = 40;

  /** After {@link #distance}: the nearest point of the fixed piece, and its normal there. */
  float x;

  float y;
  float normalX;
  float normalY;

  private final Distance distance = new Distance();
  private final DistanceInput pair = new DistanceInput();
  private final DistanceOutput nearest = new DistanceOutput();
  private final Distance.SimplexCache cache = new Distance.SimplexCache();

  /** The moving piece as turned, about its own origin. */
  private final Piece turned = new Piece();

  private Piece fixed = turned;
  private Piece moving = turned;

  void set(Piece fixed, Piece moving) {
    this.fixed = fixed;
    this.moving = moving;
    cache.count = 0;
  }

  /**
   * Returns the share of a motion after which the pieces overlap by some depth, or 1 if they never
   * do. Pieces with no radius stop {@link Tolerances#SLOP} apart.
   */
  float timeOfImpact(float dx, float dy, float turn, float depth) {
    float aim = Math.max(SLOP, fixed.radius + moving.radius - depth);
    float t = 0;
    for (int i = 0; i < MOST_ADVANCES && t < 1; i++) {
      float gap = betweenCores(t * dx, t * dy, t * turn) - aim;
      if (gap < TOLERANCE) {
        break;
      }
      // A line parts the two for a while, whether it stays with the one or turns with the other.
      float rest = 1 - t;
      float apart = timeToCross(turned, 0, 0, 1, gap, dx, dy, turn);
      if (apart < rest && turn != 0 && moving.count > 1) {
        apart = Math.max(apart, timeToCross(fixed, t * dx, t * dy, -1, gap, dx, dy, turn));
      }
      t = apart >= rest ? 1 : t + apart;
    }
    return t;
  }

  /**
   * Returns the gap between the pieces with the moving one displaced; 0 or less if they overlap.
   */
  float distance(float dx, float dy, float turn) {
    float apart = betweenCores(dx, dy, turn);
    x += fixed.radius * normalX;
    y += fixed.radius * normalY;
    return apart - fixed.radius - moving.radius;
  }

  /**
   * Returns a time in which no vertex of a piece can close a gap along the normal. The moving piece
   * turns about the pivot, and lies on side 1; the fixed one lies on side -1.
   */
  private float timeToCross(
      Piece piece,
      float pivotX,
      float pivotY,
      int side,
      float gap,
      float dx,
      float dy,
      float turn) {
    float[] p = piece.points;
    float front = Float.MAX_VALUE;
    for (int i = 0; i < 2 * piece.count; i += 2) {
      front = Math.min(front, side * (normalX * p[i] + normalY * p[i + 1]));
    }
    // As seen from the turning piece, a straight path bends too.
    float drift = side > 0 ? 0 : Floats.length(dx, dy);
    float time = Float.MAX_VALUE;
    for (int i = 0; i < 2 * piece.count; i += 2) {
      float room = gap + (side * (normalX * p[i] + normalY * p[i + 1]) - front);
      float armX = p[i] - pivotX;
      float armY = p[i + 1] - pivotY;
      float closing = normalX * (turn * armY - dx) - normalY * (turn * armX + dy);
      float bend = turn * turn * (Floats.length(armX, armY) + drift) + 2 * Math.abs(turn) * drift;
      // The mean speed at which a vertex that gains speed as fast as it can would use up its room.
      float speed = (closing + (float) Math.sqrt(closing * closing + 2 * bend * room)) / 2;
      time = speed > 0 ? Math.min(time, room / speed) : time;
    }
    return time;
  }

  /** Returns the distance of the cores, and notes the fixed one's nearest point and its normal. */
  private float betweenCores(float dx, float dy, float turn) {
    float cos = turn == 0 ? 1 : Trig.cos(turn);
    float sin = turn == 0 ? 0 : Trig.sin(turn);
    float[] p = moving.points;
    turned.count = moving.count;
    for (int i = 0; i < moving.count; i++) {
      turned.set(i, cos * p[2 * i] - sin * p[2 * i + 1], sin * p[2 * i] + cos * p[2 * i + 1]);
    }
    return moving.count == 1
        ? toPoint(dx + turned.points[0], dy + turned.points[1])
        : toOutline(dx, dy);
  }

  /** A circle's core is a point, for which one pass over the sides is enough. */
  private float toPoint(float pointX, float pointY) {
    float[] p = fixed.points;
    float awayX = pointX - p[0];
    float awayY = pointY - p[1];
    boolean inside = fixed.count > 2;
    int last = 2 * fixed.count - 2;
    for (int i = 0, before = last; last > 0 && i <= last; before = i, i += 2) {
      float sideX = p[i] - p[before];
      float sideY = p[i + 1] - p[before + 1];
      float fromX = pointX - p[before];
      float fromY = pointY - p[before + 1];
      float out = fromX * sideY - fromY * sideX;
      if (out >= 0) {
        inside = false;
        float along = fromX * sideX + fromY * sideY;
        float squared = sideX * sideX + sideY * sideY;
        if (along > 0 && along < squared) {
          awayX = sideY * (out / squared);
          awayY = -sideX * (out / squared);
          break;
        }
        float cornerX = along <= 0 ? fromX : pointX - p[i];
        float cornerY = along <= 0 ? fromY : pointY - p[i + 1];
        if (cornerX * cornerX + cornerY * cornerY < awayX * awayX + awayY * awayY) {
          awayX = cornerX;
          awayY = cornerY;
        }
      }
    }
    x = inside ? pointX : pointX - awayX;
    y = inside ? pointY : pointY - awayY;
    return inside ? face(0, 0) : face(awayX, awayY);
  }

  private float toOutline(float dx, float dy) {
    copy(fixed, pair.proxyA);
    copy(turned, pair.proxyB);
    pair.transformB.p.set(dx, dy);
    distance.distance(nearest, cache, pair);
    x = nearest.pointA.x;
    y = nearest.pointA.y;
    float awayX = nearest.pointB.x - x;
    float awayY = nearest.pointB.y - y;
    if (cache.count == 2) {
      // Rounding moves the nearest point along a long side, which would tilt the normal.
      boolean onFixed = cache.indexA[0] != cache.indexA[1];
      float[] p = onFixed ? fixed.points : turned.points;
      int[] ends = onFixed ? cache.indexA : cache.indexB;
      float sideX = p[2 * ends[1]] - p[2 * ends[0]];
      float sideY = p[2 * ends[1] + 1] - p[2 * ends[0] + 1];
      float squared = sideX * sideX + sideY * sideY;
      if (squared > 0) {
        float out = (awayX * sideY - awayY * sideX) / squared;
        return face(sideY * out, -sideX * out);
      }
    }
    return face(awayX, awayY);
  }

  /** Sets the normal along a vector, and returns its length. One that is too short counts as 0. */
  private float face(float awayX, float awayY) {
    float length = Floats.length(awayX, awayY);
    float scale = length > 1e-5f ? 1 / length : 0;
    normalX = awayX * scale;
    normalY = awayY * scale;
    return scale == 0 ? 0 : length;
  }

  private static void copy(Piece piece, Distance.DistanceProxy proxy) {
    proxy.m_count = piece.count;
    for (int i = 0; i < piece.count; i++) {
      proxy.m_vertices[i].set(piece.points[2 * i], piece.points[2 * i + 1]);
    }
  }
}
