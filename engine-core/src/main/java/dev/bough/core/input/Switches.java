package dev.bough.core.input;

/** Things that are on or off, whose changes wait so that each tick takes at most one of each. */
final class Switches {
  /** More changes than this between two ticks are dropped in pairs, so input cannot lag far. */
  static final int MOST_WAITING = 4;

  private final boolean[] on;
  private final int[] waiting;

  Switches(int count) {
    on = new boolean[count];
    waiting = new int[count];
  }

  boolean isOn(int index) {
    return on[index];
  }

  int waiting(int index) {
    return waiting[index];
  }

  void set(int index, boolean isOn) {
    if (on[index] != isOn) {
      on[index] = isOn;
      waiting[index] += waiting[index] < MOST_WAITING ? 1 : -1;
    }
  }

  /** Takes the oldest waiting change, and returns the state after it. */
  boolean take(int index) {
    if (waiting[index] > 0) {
      waiting[index]--;
    }
    return on[index] == (waiting[index] % 2 == 0);
  }
}
