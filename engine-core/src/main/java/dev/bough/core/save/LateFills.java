package dev.bough.core.save;

import dev.bough.core.state.Containers;
import dev.bough.core.state.StateFields;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The collections of a save that can be made whole only once all of it has been read. */
final class LateFills {
  private final List<Runnable> fills = new ArrayList<>();
  private final List<Runnable> copies = new ArrayList<>();

  /**
   * Fills a collection whose keys may lead to objects that are yet to be read: now for its owner's
   * sake, as well as may be, and again at the end. What a migration has done to it meanwhile stays.
   */
  void fillTwice(Object collection, @Nullable Object[] items) {
    try {
      Containers.refill(collection, items);
    } catch (RuntimeException expected) {
      // A key could not be hashed or compared yet. If it still cannot at the end, that is thrown.
    }
    Object[] filled = contentsOf(collection);
    fills.add(
        () ->
            Containers.refill(
                collection, Containers.holds(collection, filled) ? items : contentsOf(collection)));
  }

  /** Notes a value that a record was made with. Its constructor may have copied it too early. */
  void follow(Object record, Field field, @Nullable Object given) {
    if (given == null || !holdsObjects(given)) {
      return;
    }
    Object copy = StateFields.get(field, record);
    if (copy != null && copy != given && holdsObjects(copy)) {
      Object[] early = contentsOf(given);
      copies.add(
          () -> mend(copy, contentsOf(Containers.holds(given, early) ? copy : given), field));
    }
  }

  void run() {
    fills.forEach(Runnable::run);
    copies.forEach(Runnable::run);
  }

  private static void mend(Object copy, Object[] items, Field field) {
    try {
      Containers.refill(copy, items);
    } catch (UnsupportedOperationException expected) {
      // It cannot be changed, which matters only if it is wrong.
    }
    if (contentsOf(copy).length != items.length || !Containers.findsAll(copy, items)) {
      throw new IllegalStateException(
          "the constructor of "
              + field.getDeclaringClass().getSimpleName()
              + " copies "
              + field.getName()
              + " before all that it leads to has been read. Have it keep the collection that it is given, or a copy that can be changed");
    }
  }

  private static boolean holdsObjects(Object value) {
    return value instanceof Object[] || value instanceof Collection || value instanceof Map;
  }

  private static Object[] contentsOf(Object container) {
    return (Object[]) Containers.copyOf(container);
  }
}
