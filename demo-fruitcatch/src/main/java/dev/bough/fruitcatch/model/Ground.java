package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneSystem;

/** Where missed fruit ends up. Its node is on its surface. */
public final class Ground extends Solid {
  /** A system that visits the ground. */
  public interface Visitor {
    void apply2Ground(Ground ground);
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Ground(this);
    } else {
      super.accept(system);
    }
  }
}
