package dev.bough.fruitcatch.view;

import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Transform;

/** Rocks to and fro about an angle. */
final class Sway extends Motion {
  private final float angle;
  private final float swing;
  private final float pace;

  /** Takes angles in radians, and the pace in radians of the cycle a second. */
  Sway(float angle, float swing, float pace) {
    this.angle = angle;
    this.swing = swing;
    this.pace = pace;
  }

  @Override
  protected void attached(Node node) {
    node.transform().setRotation(angle);
  }

  @Override
  void move(Transform transform, float age, float seconds) {
    transform.setRotation(angle + swing * Trig.sin(age * pace));
  }
}
