package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneSystem;

/** An unseen wall at the edge of the picture, which keeps fruit within reach. */
public final class Wall extends Solid {
  /** A system that visits walls. */
  public interface Visitor {
    void apply2Wall(Wall wall);
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Wall(this);
    } else {
      super.accept(system);
    }
  }
}
