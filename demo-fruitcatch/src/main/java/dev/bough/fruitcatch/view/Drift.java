package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Transform;
import dev.bough.fruitcatch.model.Orchard;

/** Floats to the right, and comes back in from the left. */
final class Drift extends Motion {
  private static final float OUT_OF_SIGHT = Orchard.WIDTH / 2 + 1.5f;

  private final float speed;

  Drift(float speed) {
    this.speed = speed;
  }

  @Override
  void move(Transform transform, float age, float seconds) {
    transform.translate(speed * seconds, 0);
    if (transform.x() > OUT_OF_SIGHT) {
      transform.setPosition(-OUT_OF_SIGHT, transform.y()).snap();
    }
  }
}
