package dev.bough.physics;

import dev.bough.core.state.Constant;
import dev.bough.core.state.ViewOnly;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Ray casts, shape casts and overlaps, in world coordinates, with a filter. Get one from {@link
 * PhysicsSystem#queries()}, narrow it once and keep it:
 *
 * <pre>{@code
 * Queries sight = physics.queries().withMask(WALLS | ENEMIES).ignoring(player);
 * if (sight.raycast(x, y, x + 20, y, hit)) {
 *   hit.node().despawn();
 * }
 * }</pre>
 *
 * <p>Results go into a {@link Hit} or {@link Hits} that you own, so a query allocates nothing, and
 * you are free to query, spawn and despawn while you go through them. A query sees every edit made
 * so far, except that a kinematic body reaches its Transform only in the next step, and that a
 * query from a frame system sees the bodies as the last tick's step or query left them.
 */
public final class Queries implements Constant, ViewOnly {
  private final Finder finder;
  private final int mask;
  private final boolean sensors;
  private final @Nullable Body ignored;

  Queries(Finder finder) {
    this(finder, -1, false, null);
  }

  private Queries(Finder finder, int mask, boolean sensors, @Nullable Body ignored) {
    this.finder = finder;
    this.mask = mask;
    this.sensors = sensors;
    this.ignored = ignored;
  }

  /** Returns queries that find only shapes whose {@linkplain Body#filter category} is in a mask. */
  public Queries withMask(int mask) {
    return new Queries(finder, mask, sensors, ignored);
  }

  /** Returns queries that find sensors as well. */
  public Queries withSensors() {
    return new Queries(finder, mask, true, ignored);
  }

  /** Returns queries that do not find one body, such as the one that is looking. */
  public Queries ignoring(Body body) {
    return new Queries(finder, mask, sensors, body);
  }

  /**
   * Finds the first shape on the way between two points, and returns whether there is one. A ray
   * does not hit a collider that it starts inside.
   */
  public boolean raycast(float fromX, float fromY, float toX, float toY, Hit out) {
    return closest(out).ray(fromX, fromY, toX, toY);
  }

  /** Returns whether any shape lies between two points, which is quicker than finding the first. */
  public boolean raycastAny(float fromX, float fromY, float toX, float toY) {
    return finder.begin(mask, sensors, ignored, null, null).ray(fromX, fromY, toX, toY);
  }

  /** Fills a list with every collider between two points, nearest first, and returns it. */
  public Hits raycastAll(float fromX, float fromY, float toX, float toY, Hits out) {
    all(out).ray(fromX, fromY, toX, toY);
    return out.sorted();
  }

  /**
   * Moves a shape from a pose by (dx, dy), finds the first shape that it meets, and returns whether
   * there is one. The place is right to 3 mm. What it overlaps at the start is hit at fraction 0;
   * what it only touches there is not hit unless it moves towards it.
   */
  public boolean cast(Collider shape, float x, float y, float angle, float dx, float dy, Hit out) {
    return closest(out).cast(shape, x, y, angle, dx, dy);
  }

  /** As {@link #cast}, but fills a list with every collider met, nearest first, and returns it. */
  public Hits castAll(Collider shape, float x, float y, float angle, float dx, float dy, Hits out) {
    all(out).cast(shape, x, y, angle, dx, dy);
    return out.sorted();
  }

  /** Fills a list with the colliders that cover a point, and returns it. */
  public Hits atPoint(float x, float y, Hits out) {
    return inBox(x, y, x, y, out);
  }

  /** Fills a list with the colliders that overlap the box between two corners, and returns it. */
  public Hits inBox(float x1, float y1, float x2, float y2, Hits out) {
    all(out).box(x1, y1, x2, y2);
    return out.sorted();
  }

  /** Fills a list with the colliders that overlap a shape at a pose, and returns it. */
  public Hits overlapping(Collider shape, float x, float y, float angle, Hits out) {
    all(out).overlap(shape, x, y, angle);
    return out.sorted();
  }

  private Finder closest(Hit out) {
    return finder.begin(mask, sensors, ignored, Objects.requireNonNull(out, "out"), null);
  }

  private Finder all(Hits out) {
    return finder.begin(mask, sensors, ignored, null, Objects.requireNonNull(out, "out"));
  }
}
