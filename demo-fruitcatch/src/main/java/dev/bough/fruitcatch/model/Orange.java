package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneSystem;

/** The lively fruit: harder to catch, and worth more. */
public final class Orange extends Fruit {
  /** A system that visits oranges. */
  public interface Visitor {
    void apply2Orange(Orange orange);
  }

  public static final int POINTS = 25;

  @Override
  public int points() {
    return POINTS;
  }

  @Override
  public float bounce() {
    return 0.65f;
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Orange(this);
    } else {
      super.accept(system);
    }
  }
}
