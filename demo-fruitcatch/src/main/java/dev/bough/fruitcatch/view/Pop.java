package dev.bough.fruitcatch.view;

import static org.joml.Math.clamp;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Transform;

/** Swells past full size and settles, then removes itself. */
final class Pop extends Motion {
  private static final float DURATION = 0.3f;

  private final float from;
  private final float delay;

  /** Starts at the scale {@code from}, and waits there for {@code delay} seconds. */
  Pop(float from, float delay) {
    this.from = from;
    this.delay = delay;
  }

  @Override
  protected void attached(Node node) {
    node.transform().setScale(from);
  }

  @Override
  void move(Transform transform, float age, float seconds) {
    float left = clamp(0, 1, 1 - (age - delay) / DURATION);
    transform.setScale(1 + (from - 1) * left * left * (3 * left - 2));
    if (left == 0) {
      node().remove(Pop.class);
    }
  }
}
