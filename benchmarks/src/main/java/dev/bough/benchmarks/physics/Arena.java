package dev.bough.benchmarks.physics;

import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import java.util.ArrayList;
import java.util.List;

/**
 * A scene on one engine: its dynamic bodies, the room that they must stay in, and their outcome.
 */
class Arena<B> implements Side {
  final Rig<B> rig;
  final List<B> bodies = new ArrayList<>();

  private float halfWidth = Float.MAX_VALUE;
  private float height = Float.MAX_VALUE;

  Arena(Rig<B> rig) {
    this.rig = rig;
  }

  /** Adds four walls around a room whose floor is at y = 0 and whose middle is at x = 0. */
  final void room(float width, float height, float friction) {
    halfWidth = width / 2;
    this.height = height;
    Thing flat = Thing.wall(width + 2, 1).withSurface(friction, 0);
    Thing upright = Thing.wall(1, height).withSurface(friction, 0);
    rig.add(flat, 0, -0.5f, 0, 0);
    rig.add(flat, 0, height + 0.5f, 0, 0);
    rig.add(upright, -halfWidth - 0.5f, height / 2, 0, 0);
    rig.add(upright, halfWidth + 0.5f, height / 2, 0, 0);
  }

  final B add(Thing thing, float x, float y) {
    return add(thing, x, y, 0, 0);
  }

  final B add(Thing thing, float x, float y, float velocityX, float velocityY) {
    B body = rig.add(thing, x, y, velocityX, velocityY);
    bodies.add(body);
    return body;
  }

  @Override
  public void step() {
    rig.step();
  }

  @Override
  public Outcome outcome() {
    return new Outcome()
        .with("bodies", bodies.size())
        .with("escaped", (double) bodies.stream().filter(this::escaped).count())
        .with("awake", (double) bodies.stream().filter(rig::isAwake).count())
        .with("meanHeight", bodies.stream().mapToDouble(rig::y).sum() / bodies.size())
        .with("energy", bodies.stream().mapToDouble(rig::speedSquared).sum() / bodies.size() / 2);
  }

  @Override
  public final void close() {
    rig.close();
  }

  private boolean escaped(B body) {
    boolean inside = Math.abs(rig.x(body)) < halfWidth && rig.y(body) > 0 && rig.y(body) < height;
    return !inside;
  }
}
