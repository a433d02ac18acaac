package dev.bough.core.scene;

import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;

/**
 * Runs a plain Artemis system in a scene, with its mappers, aspects, injection and listeners. The
 * entities that it creates are root nodes, and those that it deletes are despawned.
 */
public final class ArtemisSystem extends SceneSystem {
  private final BaseSystem system;
  Subscription listening = () -> {};
  private long orderedAt = -1;

  /** Wraps a system that is in no world yet. */
  public ArtemisSystem(BaseSystem system) {
    this.system = system;
  }

  /** Returns the wrapped system. */
  public BaseSystem system() {
    return system;
  }

  @Override
  protected void attach() {
    orderedAt = -1;
    artemis().systems.add(this);
  }

  @Override
  protected void update() {
    scene().world().setDelta(delta());
    if (system instanceof BaseEntitySystem members && orderedAt != artemis().flushes()) {
      orderedAt = artemis().flushes();
      artemis().systems.order.sortMembers(members, scene().world());
    }
    system.process();
  }

  @Override
  protected void detach() {
    artemis().systems.remove(this);
  }

  @Override
  public String toString() {
    return Names.of(system.getClass());
  }

  private ArtemisBridge artemis() {
    return scene().entities.artemis();
  }
}
