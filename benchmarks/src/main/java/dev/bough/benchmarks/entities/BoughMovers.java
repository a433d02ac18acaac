package dev.bough.benchmarks.entities;

import dev.bough.benchmarks.harness.Side;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Query2;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import java.util.List;
import org.joml.Vector2f;

/** Bough with plain components and typed queries. */
final class BoughMovers implements Movers {
  private final Scene scene = Scene.builder().build();
  private final Query2<Position, Velocity> movers = scene.query(Position.class, Velocity.class);
  private final Node[] nodes;

  BoughMovers(int slots, List<Timer> timers) {
    nodes = new Node[slots];
    scene
        .fixedSystems()
        .add(SceneSystem.of("Movement", unused -> movers.forEach(BoughMovers::move)));
    BoughClocks.addTo(scene, timers);
  }

  private static void move(Position position, Velocity velocity) {
    position.x += velocity.x * Side.DT;
    position.y += velocity.y * Side.DT;
  }

  @Override
  public void spawn(int slot, float x, float y, float velocityX, float velocityY) {
    nodes[slot] = scene.spawn().add(new Position(x, y)).add(new Velocity(velocityX, velocityY));
  }

  @Override
  public void despawn(int slot) {
    nodes[slot].despawn();
  }

  @Override
  public void update() {
    scene.tick();
  }

  @Override
  public Vector2f position(int slot, Vector2f out) {
    Position position = nodes[slot].get(Position.class);
    return out.set(position.x, position.y);
  }

  @Override
  public int count() {
    return movers.count();
  }
}
