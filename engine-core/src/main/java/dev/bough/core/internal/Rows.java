package dev.bough.core.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dense list with at most one row for each node, sorted by a key, with a few columns of objects.
 *
 * <p>Dropping a row leaves a hole (null in the first column) and moves nothing, so it is safe
 * during a pass. Rows move only in {@link #put} and {@link #settle}. The order depends on the keys
 * alone, and for nodes that are spawned and despawned it stays the order of their objects in
 * memory.
 */
public final class Rows {
  /**
   * How many rows to give an inner loop at a time. The JIT compiles a method well only after some
   * hundreds of calls, which at one call a tick would take ten seconds.
   */
  public static final int STRETCH = 2048;

  /** Holes are squeezed out once they are more than one row in this many. */
  private static final int ROWS_PER_HOLE = 8;

  // A settle packs so many rows, and so many more for each drop, so that no frame does them all.
  private static final int LEAST_STEP = 1024;
  private static final int STEP_PER_DROP = 12;
  private static final int ROWS_PER_LEAST_ROOM = 64;

  /** After a merge, one hole is left to this many rows, for later arrivals to shift into. */
  private static final int ROWS_PER_SPARE = 16;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Arrival(int id, long key, @Nullable Object[] values) {}

  private final @Nullable Object[][] columns;
  private final List<Arrival> outOfOrder = new ArrayList<>();
  private int[] ids = {};
  private long[] keys = {};

  /** By id, one more than its row, or the complement of the row that it last left. */
  private int[] rowAfter = {};

  private int end;
  private int holes;
  private int leadingHoles;
  private int dropped;

  /** How far a compaction that is under way has come, or 0. */
  private int packed;

  /** How far arrivals have shifted rows since the last merge, beyond what is usual. */
  private long shifted;

  private @Nullable ChangeBits changes;

  public Rows(int width) {
    columns = new Object[width][0];
  }

  /** Returns the number of rows, holes included. */
  public int end() {
    return end;
  }

  /** Returns the number of rows that are not holes. */
  public int size() {
    return end - holes;
  }

  /** Returns the first row that is not a hole, or {@link #end}. No hole is passed twice. */
  public int first() {
    int row = leadingHoles; // Not counted in place, since threads of a pass may ask together.
    while (row < end && columns[0][row] == null) {
      row++;
    }
    leadingHoles = row;
    return row;
  }

  public int width() {
    return columns.length;
  }

  public @Nullable Object[] column(int index) {
    return columns[index];
  }

  public int id(int row) {
    return ids[row];
  }

  public long key(int row) {
    return keys[row];
  }

  /** Returns the row of a node, or -1. */
  public int rowOf(int id) {
    return id < rowAfter.length ? Math.max(-1, rowAfter[id] - 1) : -1;
  }

  /** Returns the first row, from the one given, whose key is at least the key given. */
  public int seek(int from, long key) {
    int low = from;
    int step = 1;
    while (low + step <= end && keys[low + step - 1] < key) {
      low += step;
      step <<= 1;
    }
    for (step >>= 1; step > 0; step >>= 1) {
      if (low + step <= end && keys[low + step - 1] < key) {
        low += step;
      }
    }
    return low;
  }

  /** Starts to track changes for one more reader. */
  public ChangeBits.Reader watch() {
    if (changes == null) {
      changes = new ChangeBits(ids.length);
    }
    return changes.addReader(end);
  }

  public boolean isWatched() {
    return changes != null;
  }

  /** Marks a node's row, if need be in a way that other threads can at the same time. */
  public void markChanged(int id, boolean atomically) {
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

  /** Gives a node these values under this key. Call it once a node, then {@link #settle}. */
  public void put(int id, long key, @Nullable Object[] values) {
    int row = rowOf(id);
    if (row >= 0 && keys[row] == key) {
      set(row, values);
      return;
    }
    drop(id);
    if (end == 0 || key > keys[end - 1]) {
      reserve(end + 1);
      fill(end++, id, key, values);
      return;
    }
    int left = id < rowAfter.length ? ~rowAfter[id] : -1;
    if (left >= 0 && left < end && keys[left] == key && columns[0][left] == null) {
      holes--;
      leadingHoles = Math.min(leadingHoles, left);
      fill(left, id, key, values);
    } else {
      outOfOrder.add(new Arrival(id, key, values.clone()));
    }
  }

  public void set(int row, @Nullable Object[] values) {
    for (int i = 0; i < columns.length; i++) {
      if (columns[i][row] != values[i]) { // Most are the same, and a store has a barrier.
        columns[i][row] = values[i];
      }
    }
  }

  public void drop(int id) {
    int row = rowOf(id);
    if (row >= 0) {
      rowAfter[id] = ~row;
      empty(row);
      holes++;
      dropped++;
    }
  }

  /** Places the rows that arrived out of order, and squeezes out holes when there are many. */
  public void settle() {
    if (!outOfOrder.isEmpty()) {
      outOfOrder.sort(Comparator.comparingLong(Arrival::key));
      int waiting = outOfOrder.size();
      while (waiting > 0 && shifted <= end) {
        shiftIn(outOfOrder.get(--waiting));
      }
      if (waiting > 0) {
        merge(waiting);
      }
      outOfOrder.clear();
      leadingHoles = 0;
    }
    // With little room left, packing starts early and hurries, which beats growing the arrays.
    int room = Math.max(ids.length - end, end / ROWS_PER_LEAST_ROOM) + 1;
    if (dropped > 0 && (packed > 0 || holes > Math.min(room, end / ROWS_PER_HOLE))) {
      long perDrop = Math.max(STEP_PER_DROP, 2L * (end - packed) / room);
      compact((int) Math.min(end, LEAST_STEP + dropped * perDrop));
    }
    dropped = 0;
  }

  /** Makes room for one row by shifting its neighbours into the nearest hole. */
  private void shiftIn(Arrival arrival) {
    @Nullable Object[] first = columns[0];
    int row = seek(0, arrival.key);
    int reach = 0;
    while (row + reach < end && first[row + reach] != null) {
      if (row - reach > 0 && first[row - reach - 1] == null) {
        break;
      }
      reach++;
    }
    if (row + reach == end) {
      reserve(++end);
      holes++;
    }
    if (columns[0][row + reach] == null) {
      for (int to = row + reach; to > row; to--) {
        move(to - 1, to);
      }
    } else {
      row--;
      for (int to = row - reach; to < row; to++) {
        move(to + 1, to);
      }
    }
    holes--;
    shifted += Math.max(0, reach - 2 * ROWS_PER_SPARE);
    fill(row, arrival.id, arrival.key, arrival.values);
  }

  /** Merges the first arrivals in from the back, leaving spare holes. */
  private void merge(int count) {
    packed = 0;
    compact(end);
    int from = end - 1;
    int waiting = count - 1;
    int size = end + count;
    holes = (size - 1) / ROWS_PER_SPARE;
    end = size + holes;
    reserve(end);
    for (int rank = size - 1; rank >= 0; rank--) {
      int to = rank + rank / ROWS_PER_SPARE;
      if (waiting >= 0 && (from < 0 || outOfOrder.get(waiting).key > keys[from])) {
        Arrival arrival = outOfOrder.get(waiting--);
        fill(to, arrival.id, arrival.key, arrival.values);
      } else {
        move(from--, to);
      }
      if (rank > 0 && rank % ROWS_PER_SPARE == 0) {
        keys[to - 1] = keys[to];
      }
    }
    shifted = 0;
  }

  /** Packs some more rows towards the front, pushing the holes that it meets ahead of it. */
  private void compact(int most) {
    @Nullable Object[] first = columns[0];
    int to = packed;
    int from = to;
    for (int stop = Math.min(end, to + most); from < end && to < stop; from++) {
      if (first[from] != null) {
        move(from, to++);
      }
    }
    leadingHoles = 0;
    if (from < end) {
      packed = to;
      Arrays.fill(keys, to, from, keys[to - 1]); // Holes too must stay sorted.
    } else {
      packed = 0;
      holes -= end - to;
      end = to;
    }
  }

  private void move(int from, int to) {
    if (from == to) {
      return;
    }
    for (@Nullable Object[] column : columns) {
      column[to] = column[from];
      column[from] = null;
    }
    ids[to] = ids[from];
    keys[to] = keys[from];
    rowAfter[ids[to]] = to + 1;
    if (changes != null) {
      changes.move(from, to);
    }
  }

  private void fill(int row, int id, long key, @Nullable Object[] values) {
    if (id >= rowAfter.length) {
      rowAfter = Arrays.copyOf(rowAfter, ColumnArrays.capacityFor(id));
    }
    rowAfter[id] = row + 1;
    ids[row] = id;
    keys[row] = key;
    set(row, values);
    if (changes != null) {
      changes.mark(row);
    }
  }

  private void empty(int row) {
    for (@Nullable Object[] column : columns) {
      column[row] = null;
    }
  }

  private void reserve(int rows) {
    if (rows <= ids.length) {
      return;
    }
    int capacity = ColumnArrays.capacityFor(rows - 1);
    ids = Arrays.copyOf(ids, capacity);
    keys = Arrays.copyOf(keys, capacity);
    for (int i = 0; i < columns.length; i++) {
      columns[i] = Arrays.copyOf(columns[i], capacity);
    }
    if (changes != null) {
      changes.grow(capacity);
    }
  }
}
