package dev.bough.core.scene;

import dev.bough.core.internal.Column;
import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.state.StateFields;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arrays of a user's {@link Columns}, whose fields snapshots and saves read and write. */
final class SavedColumns extends ColumnArrays {
  /** Whether the fields hold what a snapshot or a save put there. */
  private boolean restoring;

  SavedColumns(Columns owner) {
    super(owner, fieldsOf(owner.getClass()));
  }

  @Override
  public void follow() {
    if (!restoring) {
      super.follow();
    }
  }

  /** Runs an action while the fields hold copies of the arrays with exactly so many rows. */
  void trimmedTo(int size, Runnable action) {
    Column[] columns = columns();
    Object[] held = Arrays.stream(columns).map(Column::held).toArray();
    try {
      for (int i = 0; i < held.length; i++) {
        columns[i].lend(
            restoring
                ? filled(columns[i], size, size)
                : Column.fill(columns[i].blank(size), held[i]));
      }
      action.run();
    } finally {
      for (int i = 0; i < held.length; i++) {
        columns[i].lend(held[i]);
      }
    }
  }

  void forget() {
    restoring = true;
    for (Column column : columns()) {
      column.lend(column.blank(0));
    }
  }

  /**
   * Copies the arrays that a snapshot or a save put in the fields, which are not ours to change.
   */
  void detach(int size) {
    restoring = false;
    setCapacity(Math.max(capacity(), capacityFor(size)));
    for (Column column : columns()) {
      column.replace(filled(column, size, capacity()));
    }
  }

  /** Resizes a saved column. Elements that an old save's rows lack get the values of new rows. */
  private static Object filled(Column column, int size, int rows) {
    @Nullable Object saved = column.held();
    int width = column.width;
    int savedWidth = saved == null || size == 0 ? 0 : Array.getLength(saved) / size;
    Object copy = column.blank(rows);
    if (savedWidth == width) {
      return Column.fill(copy, saved);
    }
    for (int row = 0; row < size; row++) {
      column.copy(column.newRow, 0, copy, row);
      if (savedWidth > 0) {
        System.arraycopy(saved, row * savedWidth, copy, row * width, Math.min(width, savedWidth));
      }
    }
    return copy;
  }

  private static List<Field> fieldsOf(Class<?> type) {
    List<Field> fields = StateFields.of(type);
    for (Field field : fields) {
      Class<?> element = field.getType().getComponentType();
      if (element == null || !element.isPrimitive() || Modifier.isFinal(field.getModifiers())) {
        throw new IllegalArgumentException(
            Names.of(type)
                + "."
                + field.getName()
                + " cannot be a column. Make it an array of a primitive type that is not final, or else static or transient.");
      }
    }
    return fields;
  }
}
