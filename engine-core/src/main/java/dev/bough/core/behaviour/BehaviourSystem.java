package dev.bough.core.behaviour;

import dev.bough.core.scene.SceneSystem;

/**
 * Updates every {@link Behaviour}. A scene gets one, ahead of its other fixed systems, with its
 * first behaviour. Add it yourself only to give it another place.
 */
public final class BehaviourSystem extends SceneSystem implements Behaviour.Visitor {
  @Override
  public void apply2Behaviour(Behaviour behaviour) {
    behaviour.update(delta());
  }
}
