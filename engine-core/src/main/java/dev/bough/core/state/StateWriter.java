package dev.bough.core.state;

import org.jspecify.annotations.Nullable;

/** Receives the state of a {@link Stateful}, value by value. */
public interface StateWriter {
  /** Writes a 64-bit number. */
  void putLong(long value);

  /**
   * Writes a string, an enum, a node, an array, a collection, a map, a {@link Stateful}, or the
   * non-transient fields of any other object.
   */
  void putObject(@Nullable Object value);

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
    putInt(value.length());
    for (int i = 0; i < value.length(); i++) {
      putInt(value.charAt(i));
    }
  }
}
