package dev.bough.core.scene;

import org.jspecify.annotations.Nullable;

/**
 * Recomputes the world matrices that changed, parents first. World values are right without it, but
 * reading them after it is cheaper. Put it after the systems that move things.
 *
 * <p>It walks the scene when more than about one node in eight has changed, and otherwise goes
 * straight to those nodes. Threads share a scene of more than some 8,000, straight from the arrays.
 */
public final class TransformSystem extends SceneSystem implements Transform.Visitor {
  /** Set during this system's own walk, for which sines are ready and parents are known fresh. */
  private @Nullable PoseSweep sweep;

  @Override
  protected boolean keepsComponents() {
    return false;
  }

  @Override
  protected void update() {
    Poses poses = scene().poses();
    if (poses.sweep().beginWalk()) {
      sweep = poses.sweep();
      scene().traverse_visit(this);
      sweep = null;
      poses.allSwept();
    } else {
      poses.refreshAll();
    }
  }

  @Override
  public void apply2Transform(Transform transform) {
    if (sweep != null) {
      sweep.walked(transform.nodeId());
    } else {
      transform.refresh();
    }
  }
}
