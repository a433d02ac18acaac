package dev.bough.core.scene;

/**
 * Recomputes the world matrices that changed, parents first, in one pass. World values are right
 * without it, but reading them after it is cheaper. Put it after the systems that move things.
 */
public final class TransformSystem extends SceneSystem implements Transform.Visitor {
  @Override
  protected boolean changedOnly() {
    return true;
  }

  @Override
  protected void update() {
    scene().traverse_visit(this);
    scene().poses().allFresh();
  }

  /** Recomputing a matrix marks the node's children, which the same walk then comes to. */
  @Override
  public void apply2Transform(Transform transform) {
    transform.refreshUnderFreshParent();
  }
}
