package dev.bough.physics.character;

import dev.bough.core.scene.SceneSystem;
import dev.bough.physics.PhysicsSystem;
import org.jspecify.annotations.Nullable;

/**
 * Moves every {@link Mover}. A scene gets one, just after its {@link PhysicsSystem}, with its first
 * mover. Add it yourself only to give it another place.
 */
public final class MoverSystem extends SceneSystem implements Mover.Visitor {
  private @Nullable Probe probe;

  @Override
  public void apply2Mover(Mover<?> mover) {
    if (probe == null) {
      probe = new Probe(scene().system(PhysicsSystem.class));
    }
    mover.tick(probe, delta());
  }

  @Override
  protected void detach() {
    probe = null;
  }
}
