package dev.bough.fruitcatch.view;

import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;
import dev.bough.core.state.ViewOnly;

/** A movement that is only for show. {@link Animator} runs every kind. */
abstract class Motion extends SceneComponent implements ViewOnly {
  interface Visitor {
    void apply2Motion(Motion motion);
  }

  private float age;

  final void advance(float seconds) {
    age += seconds;
    move(node().transform(), age, seconds);
  }

  /** Moves the node on by some seconds, which end {@code age} seconds after the start. */
  abstract void move(Transform transform, float age, float seconds);

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Motion(this);
    } else {
      super.accept(system);
    }
  }
}
