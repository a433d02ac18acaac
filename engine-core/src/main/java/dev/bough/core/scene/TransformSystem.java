package dev.bough.core.scene;

import org.jspecify.annotations.Nullable;

/**
 * Recomputes the world matrices that changed, parents first. World values are right without it, but
 * reading them after it is cheaper. Put it after the systems that move things.
 *
 * <p>When little has changed it goes straight to those nodes. When more than about one in eight
 * has, it walks the scene.
 */
public final class TransformSystem extends SceneSystem implements Transform.Visitor {
  /** Set during this system's own walk, for which sines are ready and parents are known fresh. */
  private @Nullable Poses sweeping;

  @Override
  protected void update() {
    Poses poses = scene().poses();
    if (poses.isMuchChanged()) {
      poses.beginSweep();
      sweeping = poses;
      scene().traverse_visit(this);
      sweeping = null;
      poses.allSwept();
    } else {
      poses.refreshListed();
    }
  }

  @Override
  public void apply2Transform(Transform transform) {
    if (sweeping != null) {
      sweeping.sweep(transform.nodeId());
    } else {
      transform.refresh();
    }
  }
}
