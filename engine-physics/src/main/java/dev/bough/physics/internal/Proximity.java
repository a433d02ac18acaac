package dev.bough.physics.internal;

import static dev.bough.physics.internal.Tolerances.SLOP;

import dev.bough.core.math.Trig;
import org.jbox2d.collision.Distance;
import org.jbox2d.collision.DistanceInput;
import org.jbox2d.collision.DistanceOutput;
import org.jbox2d.collision.TimeOfImpact;
import org.jbox2d.pooling.normal.DefaultWorldPool;

/**
 * Distance and time of impact between two pieces, by jbox2d. The pieces arrive in one frame, whose
 * origin is where the moving one starts, so neither the size of the world nor jbox2d's sine table
 * costs precision.
 */
final class Proximity {
  /** After {@link #distance}: the nearest point of the fixed piece, and its normal there. */
  float x;

  float y;
  float normalX;
  float normalY;

  private final DefaultWorldPool pool = new DefaultWorldPool(1, 1);
  private final TimeOfImpact.TOIInput sweep = new TimeOfImpact.TOIInput();
  private final TimeOfImpact.TOIOutput impact = new TimeOfImpact.TOIOutput();
  private final DistanceInput pair = new DistanceInput();
  private final DistanceOutput nearest = new DistanceOutput();
  private final Distance.SimplexCache cache = new Distance.SimplexCache();

  Proximity() {
    pair.proxyA = sweep.proxyA;
    pair.proxyB = sweep.proxyB;
  }

  void set(Piece fixed, Piece moving) {
    copy(fixed, sweep.proxyA);
    copy(moving, sweep.proxyB);
  }

  /**
   * Returns the share of a motion after which the pieces overlap by some depth, or 1 if they never
   * do. Pieces with no radius stop {@link Tolerances#SLOP} apart.
   */
  float timeOfImpact(float dx, float dy, float turn, float depth) {
    sweep.sweepB.c.set(dx, dy);
    sweep.sweepB.a = turn;
    sweep.tMax = 1;
    // jbox2d aims for three slops less than the sum of the radii.
    float radius = sweep.proxyB.m_radius;
    sweep.proxyB.m_radius += 3 * SLOP - depth;
    pool.getTimeOfImpact().timeOfImpact(impact, sweep);
    sweep.proxyB.m_radius = radius;
    return impact.t;
  }

  /**
   * Returns the gap between the pieces with the moving one displaced; 0 or less if they overlap.
   */
  float distance(float dx, float dy, float turn) {
    pair.transformB.p.set(dx, dy);
    pair.transformB.q.c = Trig.cos(turn);
    pair.transformB.q.s = Trig.sin(turn);
    cache.count = 0;
    pool.getDistance().distance(nearest, cache, pair);
    float scale = nearest.distance > 1e-5f ? 1 / nearest.distance : 0;
    normalX = (nearest.pointB.x - nearest.pointA.x) * scale;
    normalY = (nearest.pointB.y - nearest.pointA.y) * scale;
    x = nearest.pointA.x + sweep.proxyA.m_radius * normalX;
    y = nearest.pointA.y + sweep.proxyA.m_radius * normalY;
    return (scale == 0 ? 0 : nearest.distance) - sweep.proxyA.m_radius - sweep.proxyB.m_radius;
  }

  private static void copy(Piece piece, Distance.DistanceProxy proxy) {
    proxy.m_count = piece.count;
    proxy.m_radius = piece.radius;
    for (int i = 0; i < piece.count; i++) {
      proxy.m_vertices[i].set(piece.points[2 * i], piece.points[2 * i + 1]);
    }
  }
}
