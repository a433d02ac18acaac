package dev.bough.core.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What each row of a {@link Rows} holds, and which row each node has. It keeps no order itself. */
public abstract sealed class RowStore permits Rows {
  private final @Nullable Object[][] columns;
  private int[] ids = {};
  private long[] keys = {};
  private final ColumnArrays arrays;

  /** A bit for each row that is not a hole. */
  private transient long[] filled = {};

  /** By id, one more than its row, or the complement of the row that it last left. */
  private final IntColumn rowAfter = new IntColumn();

  private @Nullable ChangeBits changes;
  private int arrangement;

  RowStore(int width) {
    columns = new Object[width][0];
    arrays = new ColumnArrays(this, RowStore.class);
  }

  public final int width() {
    return columns.length;
  }

  public final @Nullable Object[] column(int index) {
    return columns[index];
  }

  public final int id(int row) {
    return ids[row];
  }

  public final long key(int row) {
    return keys[row];
  }

  /** Returns the row of a node, or -1. */
  public final int rowOf(int id) {
    return Math.max(-1, rowAfter.get(id) - 1);
  }

  /** Returns a bit for each of 64 rows, by their word, that lies in a range and is not a hole. */
  public final long filledAmong(int word, int from, int to) {
    long bits = filled[word];
    bits &= word == from >>> 6 ? -1L << from : -1L;
    return bits & (word == to >>> 6 ? ~(-1L << to) : -1L);
  }

  /** Returns a number that changes whenever rows move, or one arrives other than at the end. */
  public final int arrangement() {
    return arrangement;
  }

  public final void set(int row, int column, @Nullable Object value) {
    if (columns[column][row] != value) { // Most are the same, and a store has a barrier.
      columns[column][row] = value;
    }
  }

  public final boolean isWatched() {
    return changes != null;
  }

  /** Marks a node's row, if need be in a way that other threads can at the same time. */
  public final void markChanged(int id, boolean atomically) {
    ChangeBits bits = changes;
    if (bits != null) {
      int row = rowOf(id);
      if (row >= 0 && atomically) {
        bits.markAtomically(row);
      } else if (row >= 0) {
        bits.mark(row);
      }
    }
  }

  final ChangeBits changes() {
    if (changes == null) {
      changes = new ChangeBits(capacity());
    }
    return changes;
  }

  final int capacity() {
    return arrays.capacity();
  }

  final void reach(int row) {
    if (arrays.reach(row)) {
      filled = Arrays.copyOf(filled, (capacity() >>> 6) + 1);
      if (changes != null) {
        changes.grow(capacity());
      }
    }
  }

  final boolean isFilled(int row) {
    return (filled[row >>> 6] & 1L << row) != 0;
  }

  /** Returns the row that a node has or last left, or -1. */
  final int lastRowOf(int id) {
    int after = rowAfter.get(id);
    return after < 0 ? ~after : after - 1;
  }

  /** Gives a hole to a node. */
  final void fill(int row, int id, long key) {
    rowAfter.set(id, row + 1);
    ids[row] = id;
    keys[row] = key;
    filled[row >>> 6] |= 1L << row;
    if (changes != null) {
      changes.mark(row);
    }
  }

  /** Makes a hole of a node's row, which keeps its key. */
  final void vacate(int row, int id) {
    rowAfter.values()[id] = ~row;
    filled[row >>> 6] &= ~(1L << row);
    for (@Nullable Object[] column : columns) {
      column[row] = null;
    }
  }

  /** Moves a row into a hole. */
  final void move(int from, int to) {
    if (from == to) {
      return;
    }
    for (@Nullable Object[] column : columns) {
      column[to] = column[from];
      column[from] = null;
    }
    ids[to] = ids[from];
    keys[to] = keys[from];
    rowAfter.values()[ids[to]] = to + 1;
    filled[from >>> 6] &= ~(1L << from);
    filled[to >>> 6] |= 1L << to;
    if (changes != null) {
      changes.move(from, to);
    }
  }

  final void setKeys(int from, int to, long key) {
    Arrays.fill(keys, from, to, key);
  }

  final void rearranged() {
    arrangement++;
  }
}
