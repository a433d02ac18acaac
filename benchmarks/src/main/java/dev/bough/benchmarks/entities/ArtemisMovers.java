package dev.bough.benchmarks.entities;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.annotations.SkipWire;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.bough.benchmarks.harness.Side;
import java.util.List;
import org.joml.Vector2f;

/** Artemis with int entities, mappers, an archetype and pooled components. */
@SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
public final class ArtemisMovers implements Movers {
  public static final class Place extends PooledComponent {
    float x;
    float y;

    @Override
    protected void reset() {} // A spawn sets every field.
  }

  public static final class Speed extends PooledComponent {
    float x;
    float y;

    @Override
    protected void reset() {}
  }

  private static final class Movement extends BaseEntitySystem {
    ComponentMapper<Place> places;
    ComponentMapper<Speed> speeds;

    Movement() {
      super(Aspect.all(Place.class, Speed.class));
    }

    // A loop of its own, since the one in IteratingSystem is shared by too many systems to inline.
    @Override
    protected void processSystem() {
      IntBag entities = getEntityIds();
      int[] ids = entities.getData();
      for (int i = 0, count = entities.size(); i < count; i++) {
        process(ids[i]);
      }
    }

    private void process(int entity) {
      Place place = places.get(entity);
      Speed speed = speeds.get(entity);
      place.x += speed.x * Side.DT;
      place.y += speed.y * Side.DT;
    }
  }

  private abstract static class Clock extends IteratingSystem {
    private final Class<? extends Timer> kind;
    @SkipWire private ComponentMapper<? extends Timer> timers;

    Clock(Class<? extends Timer> kind) {
      super(Aspect.all(kind));
      this.kind = kind;
    }

    @Override
    protected void initialize() {
      timers = world.getMapper(kind);
    }

    @Override
    protected void process(int entity) {
      timers.get(entity).elapsed += Side.DT;
    }
  }

  private final Movement movement = new Movement();
  private final World world;
  private final Archetype mover;
  private final int[] entities;

  ArtemisMovers(int slots, List<Timer> timers) {
    world =
        new World(
            new WorldConfiguration()
                .expectedEntityCount(slots)
                .setSystem(movement)
                .setSystem(new Clock(Timer.A.class) {})
                .setSystem(new Clock(Timer.B.class) {})
                .setSystem(new Clock(Timer.C.class) {})
                .setSystem(new Clock(Timer.D.class) {})
                .setSystem(new Clock(Timer.E.class) {})
                .setSystem(new Clock(Timer.F.class) {})
                .setSystem(new Clock(Timer.G.class) {})
                .setSystem(new Clock(Timer.H.class) {}));
    mover = new ArchetypeBuilder().add(Place.class).add(Speed.class).build(world);
    entities = new int[slots];
    timers.forEach(timer -> world.edit(world.create()).add(timer));
  }

  @Override
  public void spawn(int slot, float x, float y, float velocityX, float velocityY) {
    int entity = world.create(mover);
    Place place = movement.places.get(entity);
    place.x = x;
    place.y = y;
    Speed speed = movement.speeds.get(entity);
    speed.x = velocityX;
    speed.y = velocityY;
    entities[slot] = entity;
  }

  @Override
  public void despawn(int slot) {
    world.delete(entities[slot]);
  }

  @Override
  public void update() {
    world.process();
  }

  @Override
  public Vector2f position(int slot, Vector2f out) {
    Place place = movement.places.get(entities[slot]);
    return out.set(place.x, place.y);
  }

  @Override
  public int count() {
    return movement.getEntityIds().size();
  }
}
