package dev.bough.physics.character;

import dev.bough.physics.Body;
import dev.bough.physics.BodyType;
import dev.bough.physics.PhysicsSystem;
import dev.bough.physics.Surroundings;
import dev.bough.physics.Surroundings.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Moves one character among the obstacles near it, for one tick. A move that would sink in by less
 * than a tolerance hits nothing, which is why a character never catches on the seam of two tiles.
 */
final class Probe {
  /** The most surfaces that one move slides over. */
  static final int MAX_SLIDES = 8;

  /** The furthest that a character is pushed out of things in a tick, in metres. */
  private static final float MAX_PUSH = 0.5f;

  /** A character that is left this deep in something is crushed. */
  private static final float CRUSH_DEPTH = 0.05f;

  /** Where the character is, from where it began the tick. */
  float x;

  float y;

  /** After a move that hit: the surface's normal, and the share of the move that is left. */
  float normalX;

  float normalY;
  float left;

  /** The depth that counts as touching: 1 mm, or more where floats are coarser than that. */
  float tolerance;

  /** Makes one-way surfaces hold nothing. */
  boolean ignoresOneWay;

  private final Surroundings surroundings;
  private final List<Obstacle> obstacles = new ArrayList<>();
  private final BiConsumer<Part, Part> addObstacle = this::add;
  private int count;
  private float seconds;
  private float carriedX;
  private float carriedY;

  Probe(PhysicsSystem physics) {
    surroundings = new Surroundings(physics);
  }

  static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }

  /** Collects what a body could meet within a distance of where it is. */
  void begin(Body body, float reach, float seconds) {
    this.seconds = seconds;
    carriedX = 0;
    carriedY = 0;
    float farX = Math.abs(body.node().transform().worldX());
    float farY = Math.abs(body.node().transform().worldY());
    tolerance = Math.max(0.001f, 4 * Math.ulp(Math.max(farX, farY)));
    x = 0;
    y = 0;
    count = 0;
    ignoresOneWay = false;
    surroundings.find(body, reach + MAX_PUSH, addObstacle);
  }

  /** Moves in a straight line until something is hit, and returns that. */
  @Nullable Obstacle move(float dx, float dy) {
    Obstacle first = null;
    float earliest = Float.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      float time = timeOfImpact(obstacles.get(i), dx, dy);
      if (time < earliest) {
        earliest = time;
        first = obstacles.get(i);
      }
    }
    float share = 1;
    if (first != null) {
      normalX = first.normalX;
      normalY = first.normalY;
      share = Math.max(0, earliest);
    }
    x += share * dx;
    y += share * dy;
    left = 1 - share;
    return first;
  }

  /** Moves with the ground, which has moved already. */
  void ride(float dx, float dy) {
    slide(dx, dy);
    carriedX = dx;
    carriedY = dy;
  }

  /** Moves as far as it can, sliding along whatever it hits. */
  private void slide(float dx, float dy) {
    for (int i = 0; i < MAX_SLIDES && move(dx, dy) != null; i++) {
      float into = dx * normalX + dy * normalY;
      dx = left * (dx - into * normalX);
      dy = left * (dy - into * normalY);
    }
  }

  /**
   * Gets out of what has moved into the character, and returns whether that failed. Dynamic bodies
   * are left for the physics step to push away.
   */
  boolean escape() {
    float budget = MAX_PUSH;
    for (int round = 0; ; round++) {
      Obstacle deepest = null;
      float depth = tolerance / 10;
      for (int i = 0; i < count; i++) {
        Obstacle obstacle = obstacles.get(i);
        float inside = -obstacle.distance(x, y);
        if (inside > depth && pushes(obstacle, -inside)) {
          deepest = obstacle;
          depth = inside;
        }
      }
      if (deepest == null || round == MAX_SLIDES / 2 || budget < tolerance) {
        return deepest != null && depth > CRUSH_DEPTH && budget >= tolerance;
      }
      float fromX = x;
      float fromY = y;
      float push = Math.min(depth, budget);
      slide(push * deepest.normalX, push * deepest.normalY);
      budget -= length(x - fromX, y - fromY);
    }
  }

  private boolean pushes(Obstacle obstacle, float gap) {
    return obstacle.body().type() != BodyType.DYNAMIC
        && (!obstacle.oneWay || (obstacle.isSolidSide() && wasAbove(obstacle, gap)));
  }

  /** Returns whether a one-way surface lay under the character before either moved this tick. */
  private boolean wasAbove(Obstacle obstacle, float gap) {
    float closedX = obstacle.body().velocityX() * seconds - carriedX;
    float closedY = obstacle.body().velocityY() * seconds - carriedY;
    return !ignoresOneWay
        && gap + closedX * obstacle.normalX + closedY * obstacle.normalY >= -2 * tolerance;
  }

  /**
   * Returns the share of a move at which it touches, which is negative for what it is in already,
   * or the largest float. The distance to a convex shape is a convex function, so Newton's method
   * never overshoots, and is exact on a flat side.
   */
  private float timeOfImpact(Obstacle obstacle, float dx, float dy) {
    float gap = obstacle.distance(x, y);
    if (obstacle.oneWay
        && (ignoresOneWay
            || gap < -2 * tolerance
            || (obstacle.isSolidSide() && !wasAbove(obstacle, gap)))) {
      return Float.MAX_VALUE;
    }
    float limit = Math.min(gap - tolerance / 4, -tolerance);
    float time = 0;
    for (int i = 0; i < 20; i++) {
      float closing = -(obstacle.normalX * dx + obstacle.normalY * dy);
      if (closing <= 0) {
        break;
      }
      if (gap - limit < tolerance / 8) {
        return obstacle.isSolidSide() ? time + gap / closing : Float.MAX_VALUE;
      }
      time += (gap - limit) / closing;
      if (time > 1) {
        break;
      }
      gap = obstacle.distance(x + time * dx, y + time * dy);
    }
    return Float.MAX_VALUE;
  }

  private void add(Part own, Part other) {
    if (count == obstacles.size()) {
      obstacles.add(new Obstacle());
    }
    obstacles.get(count++).set(own, other);
  }
}
