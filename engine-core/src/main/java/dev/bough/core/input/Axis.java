package dev.bough.core.input;

/**
 * A value from -1 to 1: the strength of one action less that of another. Keys give whole steps,
 * sticks and triggers all between. Each half is rebound like any action.
 *
 * @param negative the action that pulls towards -1
 * @param positive the action that pulls towards 1
 */
public record Axis(Action negative, Action positive) {
  /** Makes an axis with no buttons yet. Its halves are named {@code name-} and {@code name+}. */
  public static Axis of(String name) {
    return new Axis(Action.of(name + "-"), Action.of(name + "+"));
  }

  /** Returns this axis with default buttons for -1. */
  public Axis minus(Button... defaults) {
    return new Axis(negative.with(defaults), positive);
  }

  /** Returns this axis with default buttons for 1. */
  public Axis plus(Button... defaults) {
    return new Axis(negative, positive.with(defaults));
  }

  /** Returns this axis with both halves {@linkplain Action#inGroup in a group}. */
  public Axis inGroup(String group) {
    return new Axis(negative.inGroup(group), positive.inGroup(group));
  }

  /** Returns this axis listening to one gamepad only. */
  public Axis onGamepad(int number) {
    return new Axis(negative.onGamepad(number), positive.onGamepad(number));
  }
}
