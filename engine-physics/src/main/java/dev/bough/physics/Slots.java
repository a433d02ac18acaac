package dev.bough.physics;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Objects by small id. */
final class Slots<T> {
  private @Nullable Object[] items = new Object[16];

  /** Returns a number above every id in use. */
  int end() {
    return items.length;
  }

  @SuppressWarnings("unchecked") // Only put stores anything.
  @Nullable T find(int id) {
    return id < items.length ? (T) items[id] : null;
  }

  T get(int id) {
    return Objects.requireNonNull(find(id));
  }

  void put(int id, @Nullable T item) {
    if (id >= items.length) {
      items = Arrays.copyOf(items, id + id / 2);
    }
    items[id] = item;
  }
}
