package dev.bough.core.state;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives back, in the same order, what a {@link StateWriter} was given. */
public interface StateReader {
  /** Reads a 64-bit number. */
  long getLong();

  /** Reads an object, or null. From a snapshot it is the very object that was written. */
  <T> @Nullable T findObject(Class<T> type);

  /** Sets the non-transient fields of the object that is being given its state. */
  void getFields(Object self);

  /**
   * Returns the version of its type with which the object's state was saved: 1, plus the number of
   * migrations that it was registered with then. For a snapshot it is {@link Integer#MAX_VALUE}.
   */
  int version();

  /** Reads an object that is never null. */
  default <T> T getObject(Class<T> type) {
    return Objects.requireNonNull(findObject(type), "a null in the state");
  }

  /** Reads a 32-bit number. */
  default int getInt() {
    return Math.toIntExact(getLong());
  }

  /** Reads how many of something follow. A save refuses more than it could hold. */
  default int getCount() {
    return getInt();
  }

  /** Reads a float. */
  default float getFloat() {
    return Float.intBitsToFloat(getInt());
  }

  /** Reads a flag. */
  default boolean getBoolean() {
    return getInt() != 0;
  }

  /** Reads text. */
  default String getString() {
    return getObject(String.class);
  }

  /** Reads values into the start of an array. */
  default void getInts(int[] values, int count) {
    for (int i = 0; i < count; i++) {
      values[i] = getInt();
    }
  }

  /** Reads values into the start of an array. */
  default void getFloats(float[] values, int count) {
    for (int i = 0; i < count; i++) {
      values[i] = getFloat();
    }
  }
}
