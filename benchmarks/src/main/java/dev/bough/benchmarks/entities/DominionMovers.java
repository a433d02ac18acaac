package dev.bough.benchmarks.entities;

import dev.bough.benchmarks.harness.Side;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.List;
import org.joml.Vector2f;

/**
 * Dominion with a prepared composition and its fastest query. The systems run on this thread, which
 * spares it the hand-over to its scheduler's.
 */
final class DominionMovers implements Movers {
  private static final List<Class<? extends Timer>> KINDS =
      List.of(
          Timer.A.class,
          Timer.B.class,
          Timer.C.class,
          Timer.D.class,
          Timer.E.class,
          Timer.F.class,
          Timer.G.class,
          Timer.H.class);

  private final Dominion dominion;
  private final Composition.Of2<Position, Velocity> mover;
  private final Entity[] entities;

  DominionMovers(int slots, List<Timer> timers) {
    System.setProperty("dominion.show-banner", "false");
    dominion = Dominion.create();
    mover = dominion.composition().of(Position.class, Velocity.class);
    entities = new Entity[slots];
    timers.forEach(dominion::createEntity);
  }

  @Override
  public void spawn(int slot, float x, float y, float velocityX, float velocityY) {
    entities[slot] =
        dominion.createPreparedEntity(
            mover.withValue(new Position(x, y), new Velocity(velocityX, velocityY)));
  }

  @Override
  public void despawn(int slot) {
    dominion.deleteEntity(entities[slot]);
  }

  @Override
  public void update() {
    move();
    for (Class<? extends Timer> kind : KINDS) {
      for (Timer timer : dominion.findCompositionsWith(kind)) {
        timer.elapsed += Side.DT;
      }
    }
  }

  private void move() {
    for (var found : dominion.findCompositionsWith(Position.class, Velocity.class)) {
      Position position = found.comp1();
      Velocity velocity = found.comp2();
      position.x += velocity.x * Side.DT;
      position.y += velocity.y * Side.DT;
    }
  }

  @Override
  public Vector2f position(int slot, Vector2f out) {
    Position position = entities[slot].get(Position.class);
    return out.set(position.x, position.y);
  }

  @Override
  public int count() {
    return (int) dominion.findCompositionsWith(Position.class, Velocity.class).stream().count();
  }

  @Override
  public void close() {
    dominion.close();
  }
}
