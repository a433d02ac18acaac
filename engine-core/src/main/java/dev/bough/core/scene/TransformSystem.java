package dev.bough.core.scene;

/**
 * Recomputes the world matrices that changed, parents first, in one pass. World values are right
 * without it, but reading them after it is cheaper. Put it after the systems that move things.
 */
public final class TransformSystem extends SceneSystem implements Transform.Visitor {
  /** When much has changed, visiting every Transform is cheaper than finding the changed ones. */
  private static final class Sweep extends SceneSystem implements Transform.Visitor {
    private final Poses poses;

    Sweep(Poses poses) {
      this.poses = poses;
    }

    @Override
    public void apply2Transform(Transform transform) {
      poses.sweep(transform.nodeId());
    }
  }

  @SuppressWarnings("NullAway.Init") // Set on attaching, before any update.
  private Sweep sweep;

  private boolean watching;

  @Override
  protected void attach() {
    sweep = new Sweep(scene().poses());
    watching = false;
  }

  @Override
  protected boolean changedOnly() {
    return true;
  }

  @Override
  protected void update() {
    Poses poses = scene().poses();
    if (poses.isMuchChanged()) {
      poses.beginSweep();
      scene().traverse_visit(sweep);
      poses.allSwept(watching ? 1 : 0);
    } else {
      scene().traverse_visit(this);
      watching = true;
      poses.allFresh();
    }
  }

  @Override
  public void apply2Transform(Transform transform) {
    transform.refresh();
  }
}
