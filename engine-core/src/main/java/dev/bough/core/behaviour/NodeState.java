package dev.bough.core.behaviour;

import org.jspecify.annotations.Nullable;

/**
 * One state of a {@link StateMachine}. It makes its own transitions, and while it is current its
 * {@link dev.bough.core.event.OnEvent} methods get the node's events.
 */
public abstract class NodeState {
  @Nullable StateMachine machine;

  /** Runs when this state becomes current. */
  protected void enter() {}

  /** Runs once a tick while it is current, with the tick's length in seconds. */
  protected void update(float seconds) {}

  /** Runs when another state takes over, but not when the node is despawned. */
  protected void exit() {}

  /** Returns the machine that this state is in, which leads to the node. */
  protected final StateMachine machine() {
    if (machine == null) {
      throw new IllegalStateException(
          getClass().getSimpleName() + " is in no machine yet. Use machine() from enter() on.");
    }
    return machine;
  }
}
