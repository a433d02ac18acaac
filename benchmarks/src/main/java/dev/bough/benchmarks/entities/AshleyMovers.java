package dev.bough.benchmarks.entities;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.bough.benchmarks.harness.Side;
import java.util.List;
import org.joml.Vector2f;

/** Ashley with families and mappers. */
final class AshleyMovers implements Movers {
  private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
  private static final ComponentMapper<Velocity> VELOCITIES =
      ComponentMapper.getFor(Velocity.class);

  private static final class Movement extends IteratingSystem {
    Movement() {
      super(Family.all(Position.class, Velocity.class).get());
    }

    @Override
    protected void processEntity(Entity entity, float dt) {
      Position position = POSITIONS.get(entity);
      Velocity velocity = VELOCITIES.get(entity);
      position.x += velocity.x * dt;
      position.y += velocity.y * dt;
    }
  }

  private abstract static class Clock extends IteratingSystem {
    private final ComponentMapper<? extends Timer> timers;

    Clock(Class<? extends Timer> kind) {
      super(Family.all(kind).get());
      timers = ComponentMapper.getFor(kind);
    }

    @Override
    protected void processEntity(Entity entity, float dt) {
      timers.get(entity).elapsed += dt;
    }
  }

  private final Engine engine = new Engine();
  private final Movement movement = new Movement();
  private final Entity[] entities;

  AshleyMovers(int slots, List<Timer> timers) {
    entities = new Entity[slots];
    engine.addSystem(movement);
    engine.addSystem(new Clock(Timer.A.class) {});
    engine.addSystem(new Clock(Timer.B.class) {});
    engine.addSystem(new Clock(Timer.C.class) {});
    engine.addSystem(new Clock(Timer.D.class) {});
    engine.addSystem(new Clock(Timer.E.class) {});
    engine.addSystem(new Clock(Timer.F.class) {});
    engine.addSystem(new Clock(Timer.G.class) {});
    engine.addSystem(new Clock(Timer.H.class) {});
    timers.forEach(timer -> engine.addEntity(new Entity().add(timer)));
  }

  @Override
  public void spawn(int slot, float x, float y, float velocityX, float velocityY) {
    entities[slot] = new Entity().add(new Position(x, y)).add(new Velocity(velocityX, velocityY));
    engine.addEntity(entities[slot]);
  }

  @Override
  public void despawn(int slot) {
    engine.removeEntity(entities[slot]);
  }

  @Override
  public void update() {
    engine.update(Side.DT);
  }

  @Override
  public Vector2f position(int slot, Vector2f out) {
    Position position = POSITIONS.get(entities[slot]);
    return out.set(position.x, position.y);
  }

  @Override
  public int count() {
    return movement.getEntities().size();
  }
}
