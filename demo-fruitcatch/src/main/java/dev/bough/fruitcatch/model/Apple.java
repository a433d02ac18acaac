package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneSystem;

/** The common fruit, which hardly bounces. */
public final class Apple extends Fruit {
  /** A system that visits apples. */
  public interface Visitor {
    void apply2Apple(Apple apple);
  }

  public static final int POINTS = 10;

  @Override
  public int points() {
    return POINTS;
  }

  @Override
  public float bounce() {
    return 0.35f;
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Apple(this);
    } else {
      super.accept(system);
    }
  }
}
