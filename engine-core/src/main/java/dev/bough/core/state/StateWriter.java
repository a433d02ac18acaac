package dev.bough.core.state;

import org.jspecify.annotations.Nullable;

/** Receives the state of a {@link Stateful}, value by value: for a hash, a snapshot or a save. */
public interface StateWriter {
  /** Writes a 64-bit number. */
  void putLong(long value);

  /**
   * Writes a string, an enum, a node, a component, an array, a collection, a map, a {@link
   * Stateful}, or any other object by its non-transient fields. An object that is written twice
   * comes back as one object.
   */
  void putObject(@Nullable Object value);

  /** Writes the non-transient fields of the object that is being asked for its state. */
  void putFields(Object self);

  /** Writes a 32-bit number. */
  default void putInt(int value) {
    putLong(value);
  }

  /** Writes the bits of a float. */
  default void putFloat(float value) {
    putInt(Float.floatToIntBits(value));
  }

  /** Writes a flag. */
  default void putBoolean(boolean value) {
    putInt(value ? 1 : 0);
  }

  /** Writes text. */
  default void putString(String value) {
    putObject(value);
  }

  /** Writes the first values of an array, but not how many they are. */
  default void putInts(int[] values, int count) {
    for (int i = 0; i < count; i++) {
      putInt(values[i]);
    }
  }

  /** Writes the first values of an array, but not how many they are. */
  default void putFloats(float[] values, int count) {
    for (int i = 0; i < count; i++) {
      putFloat(values[i]);
    }
  }
}
