package dev.bough.physics;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Objects by small id. */
final class Slots<T> {
  private @Nullable Object[] items = {};
  private final ColumnArrays arrays = new ColumnArrays(this, Slots.class);

  @SuppressWarnings("unchecked") // Only put stores anything.
  @Nullable T find(int id) {
    return id < items.length ? (T) items[id] : null;
  }

  T get(int id) {
    return Objects.requireNonNull(find(id));
  }

  void put(int id, @Nullable T item) {
    arrays.reach(id);
    items[id] = item;
  }

  /** Calls an action with each object and its id, in the order of the ids. */
  void forEach(ObjIntConsumer<T> action) {
    for (int id = 0; id < items.length; id++) {
      T item = find(id);
      if (item != null) {
        action.accept(item, id);
      }
    }
  }

  void clear() {
    Arrays.fill(items, null);
  }

  void writeState(StateWriter out) {
    int count = items.length;
    while (count > 0 && items[count - 1] == null) {
      count--;
    }
    out.putInt(count);
    for (int id = 0; id < count; id++) {
      out.putObject(items[id]);
    }
  }

  void readState(StateReader in, Class<T> type) {
    int count = in.getCount();
    for (int id = 0; id < count; id++) {
      T item = in.findObject(type);
      if (item != find(id)) { // Storing a reference costs a write barrier, and few differ.
        put(id, item);
      }
    }
    Arrays.fill(items, Math.min(count, items.length), items.length, null);
  }
}
