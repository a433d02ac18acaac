package dev.bough.fruitcatch.model;

import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneSystem;

/** What fruit bounces off. Its node is at its foot, and it grows along the node's x axis. */
public final class Branch extends Solid {
  /** A system that visits branches. */
  public interface Visitor {
    void apply2Branch(Branch branch);
  }

  /** In metres. */
  public static final float LENGTH = 2.6f;

  /** In metres. */
  public static final float THICKNESS = 0.22f;

  private final float direction;
  private final float stiffness;
  private final float pace;
  private float swing;
  private float phase;

  /**
   * Makes a branch.
   *
   * @param direction where it points at rest, in radians
   * @param stiffness the strongest wind in which it stays still
   * @param pace how fast it sways, in radians of its cycle a second
   */
  public Branch(float direction, float stiffness, float pace) {
    this.direction = direction;
    this.stiffness = stiffness;
    this.pace = pace;
  }

  /** Returns whether the wind has yet to move this branch. */
  public boolean isStill() {
    return swing == 0;
  }

  void sway(float wind, float seconds) {
    if (wind > stiffness) {
      if (isStill()) {
        markChanged();
      }
      swing += (wind - stiffness - swing) * seconds;
      phase += pace * seconds;
      node().transform().setRotation(direction + swing * Trig.sin(phase));
    }
  }

  @Override
  protected void attached(Node node) {
    node.transform().setRotation(direction);
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Branch(this);
    } else {
      super.accept(system);
    }
  }
}
