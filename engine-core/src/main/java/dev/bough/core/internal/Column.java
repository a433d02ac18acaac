package dev.bough.core.internal;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One array of a {@link ColumnArrays}, and the field or the element in which its owner keeps it.
 */
public final class Column {
  /** The elements of a new row. */
  public final Object newRow;

  /** The number of elements in a row. */
  public final int width;

  Object array;

  private final Object holder;
  private final @Nullable Field field;
  private final int index;

  private Column(Object holder, @Nullable Field field, int index, Class<?> type) {
    this.holder = holder;
    this.field = field;
    this.index = index;
    Object given = held();
    newRow =
        given == null || Array.getLength(given) == 0
            ? Array.newInstance(type.getComponentType(), 1)
            : given;
    width = Array.getLength(newRow);
    array = blank(0);
    lend(array);
  }

  /** Takes over the column of each field or, where that is final, those of its elements. */
  static Column[] of(Object owner, List<Field> fields) {
    List<Column> columns = new ArrayList<>();
    for (Field field : fields) {
      if (Modifier.isFinal(field.getModifiers())) {
        Object[] several = (Object[]) Objects.requireNonNull(read(field, owner));
        for (int i = 0; i < several.length; i++) {
          columns.add(of(several, i));
        }
      } else {
        columns.add(new Column(owner, field, 0, field.getType()));
      }
    }
    return columns.toArray(new Column[0]);
  }

  static Column of(Object[] several, int index) {
    return new Column(several, null, index, several.getClass().getComponentType());
  }

  /** Copies as much of one array as fits into another, and returns that one. */
  public static Object fill(Object to, @Nullable Object from) {
    if (from != null) {
      System.arraycopy(from, 0, to, 0, Math.min(Array.getLength(to), Array.getLength(from)));
    }
    return to;
  }

  /** Returns a new array with rows of zeros. */
  public Object blank(int rows) {
    return Array.newInstance(newRow.getClass().getComponentType(), Math.multiplyExact(rows, width));
  }

  /** Returns what the owner holds just now. */
  public @Nullable Object held() {
    return field == null ? ((Object[]) holder)[index] : read(field, holder);
  }

  /** Makes an array this column's. */
  public void replace(Object newArray) {
    array = newArray;
    lend(newArray);
  }

  /** Has the owner hold something else for a while. */
  public void lend(@Nullable Object other) {
    if (field == null) {
      ((@Nullable Object[]) holder)[index] = other;
      return;
    }
    try {
      field.set(holder, other);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot set " + field, e);
    }
  }

  /** Copies a row between two arrays of this column's kind. */
  public void copy(Object from, int fromRow, Object to, int toRow) {
    if (width == 1 && to instanceof float[] floats) {
      floats[toRow] = ((float[]) from)[fromRow];
    } else {
      System.arraycopy(from, fromRow * width, to, toRow * width, width);
    }
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }
}
