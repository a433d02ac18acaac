package dev.bough.core.behaviour;

import dev.bough.core.event.OnEvent;
import dev.bough.core.internal.EventMethods;
import dev.bough.core.scene.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The current {@link NodeState} of one node, such as a guard's patrolling or chasing. */
public final class StateMachine extends Behaviour {
  private static final int MOST_CHANGES_IN_A_ROW = 1000;

  private @Nullable NodeState current;
  private double secondsInState;
  private transient @Nullable NodeState next;
  private transient boolean inState;

  /** Returns a node's machine, which has no state until the first {@link #change}. */
  public static StateMachine of(Node node) {
    return on(node, StateMachine.class, StateMachine::new);
  }

  /**
   * Has the current state exit and another enter: at once or, when a state itself asks, as soon as
   * its method returns.
   */
  public StateMachine change(NodeState state) {
    Node node = node();
    StateMachine other = Objects.requireNonNull(state, "state").machine;
    if (other != null
        && other != this
        && other.current == state
        && other.isAttached()
        && isAttached()) {
      throw new IllegalArgumentException(
          "Cannot put "
              + node
              + " in this "
              + state.getClass().getSimpleName()
              + ": "
              + other.node()
              + " is in it. Make a new one for each node.");
    }
    next = state;
    applyChanges();
    return this;
  }

  /** Returns the current state, or null before the first. */
  public @Nullable NodeState current() {
    return current;
  }

  /** Returns whether the current state is of a class or a subclass. */
  public boolean isIn(Class<? extends NodeState> type) {
    return type.isInstance(current);
  }

  /** Returns the game time since the current state entered. */
  public float secondsInState() {
    return (float) secondsInState;
  }

  @Override
  protected void update(float seconds) {
    secondsInState += seconds;
    inState = true;
    try {
      if (current != null) {
        current.update(seconds);
      }
    } finally {
      inState = false;
    }
    applyChanges();
  }

  @OnEvent
  void forward(Object event) {
    boolean nested = inState;
    inState = true;
    try {
      if (current != null) {
        EventMethods.deliver(current, event);
      }
    } finally {
      inState = nested;
    }
    applyChanges();
  }

  private void applyChanges() {
    if (inState) {
      return;
    }
    inState = true;
    try {
      for (int changes = 0; next != null && isAttached(); changes++) {
        NodeState entering = next;
        next = null;
        if (changes == MOST_CHANGES_IN_A_ROW) {
          throw new IllegalStateException(
              "The states of "
                  + node()
                  + " keep changing as they enter, lately to "
                  + entering.getClass().getSimpleName()
                  + ". Break the cycle.");
        }
        if (current != null) {
          current.exit();
        }
        current = entering;
        secondsInState = 0;
        entering.machine = this;
        entering.enter();
      }
    } finally {
      inState = false;
    }
  }
}
