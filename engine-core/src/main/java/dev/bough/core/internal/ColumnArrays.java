package dev.bough.core.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Grows, copies and resets arrays that have the same rows: those of a user's column component, and
 * the engine's own. They stay plain fields of their owner, so a loop over them pays nothing for it.
 *
 * <p>What a field holds at first is a new row of that column, and an empty array stands for one
 * zero. A final field that holds an array of arrays has a column in each element.
 */
public class ColumnArrays {
  /** Memory for the next growth is ordered when only one row in this many is still free. */
  private static final int ROWS_PER_LAST_FREE = 32;

  private static final ClassValue<List<Field>> DECLARED =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> declarer) {
          List<Field> found = new ArrayList<>();
          for (Field field : declarer.getDeclaredFields()) {
            int skipped = Modifier.STATIC | Modifier.TRANSIENT;
            Class<?> element = field.getType().getComponentType();
            if (element != null
                && (field.getModifiers() & skipped) == 0
                && Modifier.isFinal(field.getModifiers()) == element.isArray()) {
              field.setAccessible(true);
              found.add(field);
            }
          }
          return found;
        }
      };

  private final Column[] columns;
  private int capacity;

  /** The first row for which {@link #reach} has something to do. */
  private int mark;

  private @Nullable SpareArrays spares;

  /**
   * Takes over the array fields that one of the owner's classes declares, and empties them. Static,
   * transient and other final ones are left alone.
   */
  public ColumnArrays(Object owner, Class<?> declarer) {
    this(owner, DECLARED.get(declarer));
  }

  /** Takes over some accessible fields, and empties them. */
  protected ColumnArrays(Object owner, List<Field> fields) {
    this(Column.of(owner, fields));
  }

  private ColumnArrays(Column... columns) {
    this.columns = columns;
  }

  /** Takes over one element of an array of arrays, and empties it. */
  public static ColumnArrays ofElement(Object[] several, int index) {
    return new ColumnArrays(Column.of(several, index));
  }

  /**
   * Returns a number of rows that takes in a row. It stays just short of a power of two, so that a
   * large array and its header fill whole regions of the G1 collector.
   */
  public static int capacityFor(int row) {
    return row < 16 ? 16 : (Integer.highestOneBit(row + 16) << 1) - 16;
  }

  /** Returns whether arrays with so many rows in use would grow soon after one more. */
  static boolean isNearlyFull(int rows) {
    return rows >= markFor(capacityFor(rows - 1));
  }

  /** Returns the number of rows that there is room for. */
  public final int capacity() {
    return capacity;
  }

  /** Makes sure that a row exists, and returns whether that replaced the arrays. */
  public final boolean reach(int row) {
    return row >= mark && passMark(row);
  }

  /** Makes room for exactly so many rows. The added ones hold zeros. */
  public final void resize(int rows) {
    follow();
    Object[] ready = spares == null ? null : spares.take(rows);
    spares = null;
    for (int i = 0; i < columns.length; i++) {
      Column column = columns[i];
      column.replace(Column.fill(ready != null ? ready[i] : column.blank(rows), column.array));
    }
    setCapacity(rows);
  }

  /** Makes sure that a row exists, and gives it the values of a new one. */
  public final void reset(int row) {
    reach(row);
    for (Column column : columns) {
      column.copy(column.newRow, 0, column.array, row);
    }
  }

  /** Gives a row the values of another. */
  public final void copy(int from, int to) {
    for (Column column : columns) {
      column.copy(column.array, from, column.array, to);
    }
  }

  /** Takes on the arrays that the fields hold now, which the owner may have swapped. */
  public void follow() {
    for (Column column : columns) {
      Object held = column.held();
      column.array = held != null ? held : column.array;
    }
  }

  protected final Column[] columns() {
    return columns;
  }

  protected final void setCapacity(int rows) {
    capacity = rows;
    mark = markFor(rows);
  }

  private static int markFor(int capacity) {
    return capacity - capacity / ROWS_PER_LAST_FREE;
  }

  private boolean passMark(int row) {
    if (row >= capacity) {
      resize(capacityFor(row));
      return true;
    }
    mark = capacity;
    spares = SpareArrays.order(columns, capacityFor(capacity));
    return false;
  }
}
