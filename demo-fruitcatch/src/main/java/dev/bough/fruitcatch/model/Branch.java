package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneSystem;

/** What fruit bounces off. Its node is at its middle, and it grows along the node's x axis. */
public final class Branch extends Solid {
  /** A system that visits branches. */
  public interface Visitor {
    void apply2Branch(Branch branch);
  }

  /** In metres. */
  public static final float LENGTH = 2.6f;

  /** In metres. */
  public static final float THICKNESS = 0.22f;

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Branch(this);
    } else {
      super.accept(system);
    }
  }
}
