package dev.bough.core.state;

/**
 * Something that describes its own simulation state. A component needs this only when its
 * non-transient fields are not that state. A system needs it when it keeps state between ticks.
 */
public interface Stateful {
  /** Writes all that later ticks depend on, in an order that is the same on every run. */
  void writeState(StateWriter out);
}
