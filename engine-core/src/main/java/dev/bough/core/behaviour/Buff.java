package dev.bough.core.behaviour;

import dev.bough.core.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * A passing state of a node, such as poison or a shield. Override the hooks that it needs, and give
 * it {@link dev.bough.core.event.OnEvent} methods, which get the node's events before its
 * components do. A node holds one buff of each class; applying another stacks.
 */
public abstract class Buff {
  @Nullable Node node;
  int stacks;
  double secondsLeft;

  /** Returns how long the buff lasts after its latest application. By default, for ever. */
  protected float duration() {
    return Float.POSITIVE_INFINITY;
  }

  /** Returns the most stacks that it can have. By default 1, so applying again only renews it. */
  protected int maxStacks() {
    return 1;
  }

  /** Runs when the buff starts, with one stack. */
  protected void onApply() {}

  /** Runs when it is applied again, after its stacks have grown and its time has restarted. */
  protected void onStack() {}

  /** Runs once a tick while it lasts, with the tick's length in seconds. */
  protected void update(float seconds) {}

  /** Runs when its time is up or it is removed, but not when the node is despawned. */
  protected void onExpire() {}

  /** Returns the node that it was applied to. */
  public final Node node() {
    if (node == null) {
      throw new IllegalStateException(
          getClass().getSimpleName() + " is on no node yet. Use node() from onApply() on.");
    }
    return node;
  }

  /** Returns how many times it has been applied, up to {@link #maxStacks}; 0 after it ends. */
  public final int stacks() {
    return stacks;
  }

  /** Returns the game time until it expires, which can be infinite. */
  public final float secondsLeft() {
    return (float) Math.max(0, secondsLeft);
  }
}
