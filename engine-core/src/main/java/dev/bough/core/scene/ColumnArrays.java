package dev.bough.core.scene;

import dev.bough.core.internal.Hierarchy;
import dev.bough.core.state.StateFields;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;

/** Grows, copies and clears the arrays that a subclass of {@link Columns} declares. */
final class ColumnArrays {
  private final Columns owner;
  private final List<Field> fields;
  private final Object[] arrays;

  /** For each column, an array that holds one zero. */
  private final Object[] zeros;

  private int capacity;

  ColumnArrays(Columns owner) {
    this.owner = owner;
    fields = StateFields.of(owner.getClass());
    arrays = new Object[fields.size()];
    zeros = new Object[fields.size()];
    for (int i = 0; i < zeros.length; i++) {
      Field field = fields.get(i);
      Class<?> element = field.getType().getComponentType();
      if (element == null || !element.isPrimitive() || Modifier.isFinal(field.getModifiers())) {
        throw new IllegalArgumentException(
            Names.of(owner.getClass())
                + "."
                + field.getName()
                + " cannot be a column. Make it an array of a primitive type that is not final, or else static or transient.");
      }
      zeros[i] = Array.newInstance(element, 1);
      arrays[i] = Array.newInstance(element, 0);
    }
  }

  /** Makes sure that a row exists, and fills it with zeros. */
  void clear(int row) {
    if (row >= capacity) {
      capacity = Hierarchy.capacityFor(row);
      for (int i = 0; i < arrays.length; i++) {
        arrays[i] = resized(i, arrays[i], capacity);
        set(i, arrays[i]);
      }
    }
    for (int i = 0; i < arrays.length; i++) {
      copy(zeros[i], 0, arrays[i], row);
    }
  }

  void copy(int from, int to) {
    for (Object array : arrays) {
      copy(array, from, array, to);
    }
  }

  /** Runs an action while the fields hold copies of the arrays with exactly so many rows. */
  void trimmedTo(int size, Runnable action) {
    Object[] held = fields.stream().map(field -> StateFields.get(field, owner)).toArray();
    try {
      for (int i = 0; i < held.length; i++) {
        set(i, resized(i, held[i], size));
      }
      action.run();
    } finally {
      for (int i = 0; i < held.length; i++) {
        set(i, held[i]);
      }
    }
  }

  void forget() {
    for (int i = 0; i < arrays.length; i++) {
      set(i, resized(i, zeros[i], 0));
    }
  }

  /**
   * Copies the arrays that a snapshot or a save put in the fields, which are not ours to change.
   */
  void detach(int size) {
    capacity = Math.max(capacity, Hierarchy.capacityFor(size));
    for (int i = 0; i < arrays.length; i++) {
      arrays[i] =
          resized(
              i,
              Objects.requireNonNullElse(StateFields.get(fields.get(i), owner), zeros[i]),
              capacity);
      set(i, arrays[i]);
    }
  }

  private static void copy(Object from, int fromRow, Object to, int toRow) {
    if (to instanceof float[] floats) {
      floats[toRow] = ((float[]) from)[fromRow];
    } else {
      System.arraycopy(from, fromRow, to, toRow, 1);
    }
  }

  private Object resized(int column, Object array, int length) {
    Object copy = Array.newInstance(zeros[column].getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, Math.min(length, Array.getLength(array)));
    return copy;
  }

  private void set(int column, Object array) {
    try {
      fields.get(column).set(owner, array);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot set " + fields.get(column), e);
    }
  }
}
