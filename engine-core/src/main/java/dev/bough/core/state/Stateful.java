package dev.bough.core.state;

/**
 * Something that describes its own state. Hashes, snapshots and saves all use that one description.
 *
 * <p>A component's state is its non-transient fields, so it needs this only to say otherwise, by
 * overriding both methods. A system's fields count as state only if it implements this; it need not
 * override anything.
 */
public interface Stateful {
  /** Writes all that later ticks depend on, in an order that is the same on every run. */
  default void writeState(StateWriter out) {
    out.putFields(this);
  }

  /**
   * Takes back what {@link #writeState} wrote, in the same order. Objects that it gets may not have
   * their own state back yet, and a loaded component is on no node yet.
   */
  default void readState(StateReader in) {
    in.getFields(this);
  }
}
