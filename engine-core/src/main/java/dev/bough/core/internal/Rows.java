package dev.bough.core.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dense list with at most one row for each node, sorted by a key, with a few columns of objects.
 *
 * <p>Dropping a row leaves a hole (null in every column) and moves nothing, so it is safe during a
 * pass. Rows move only in {@link #place} and {@link #settle}. The order depends on the keys alone,
 * and for nodes that are spawned and despawned it stays the order of their objects in memory.
 *
 * <p>A pass skips holes by {@linkplain #filledAmong bits}, at almost no cost. So they are kept for
 * long, and a node that comes back mostly finds its own.
 */
public final class Rows extends RowStore {
  /**
   * How many rows to give an inner loop at a time. The JIT compiles a method well only after some
   * hundreds of calls, which at one call a tick would take ten seconds.
   */
  public static final int STRETCH = 2048;

  // Holes are squeezed out once there are more than so many, and so many to each row.
  private static final int HOLES_ALWAYS_KEPT = 256;
  private static final int HOLES_PER_ROW = 2;

  // A settle packs so many rows, and so many more for each drop, so that no frame does them all.
  private static final int LEAST_STEP = 1024;
  private static final int STEP_PER_DROP = 4;
  private static final int ROWS_PER_LEAST_ROOM = 64;

  /** After a merge, one hole is left to this many rows, for later arrivals to shift into. */
  private static final int ROWS_PER_SPARE = 16;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Arrival(int id, long key, @Nullable Object[] values) {}

  private int end;
  private int size;
  private int leadingHoles;
  private int dropped;

  /** How many rows at the end wait to be merged in. */
  private int unsorted;

  /** How far a compaction that is under way has come, or 0. */
  private int packed;

  /** How many holes it is pushing along. Each step rewrites their keys, so steps grow with them. */
  private int gap;

  /** How far arrivals have shifted rows since the last merge, beyond what is usual. */
  private long shifted;

  public Rows(int width) {
    super(width);
  }

  /** Returns the number of rows, holes included. */
  public int end() {
    return end;
  }

  /** Returns the number of rows that are not holes. */
  public int size() {
    return size;
  }

  /** Returns whether there are so few holes that a pass does best to look at every row. */
  public boolean isDense() {
    return end - size <= end / Long.SIZE;
  }

  /** Returns the first row that is not a hole, or {@link #end}. No hole is passed twice. */
  public int first() {
    int row = leadingHoles; // Not counted in place, since threads of a pass may ask together.
    while (row < end && !isFilled(row)) {
      row++;
    }
    leadingHoles = row;
    return row;
  }

  /** Returns the first row, from the one given, whose key is at least the key given. */
  public int seek(int from, long key) {
    int low = from;
    int step = 1;
    while (low + step <= end && key(low + step - 1) < key) {
      low += step;
      step <<= 1;
    }
    for (step >>= 1; step > 0; step >>= 1) {
      if (low + step <= end && key(low + step - 1) < key) {
        low += step;
      }
    }
    return low;
  }

  /** Starts to track changes for one more reader. */
  public ChangeBits.Reader watch() {
    return changes().addReader(end);
  }

  /**
   * Returns the row that a node has under a key, making one if need be. The caller {@linkplain #set
   * sets} its values at once, and calls {@link #settle} before the next pass.
   */
  public int place(int id, long key) {
    int last = lastRowOf(id);
    if (last >= 0 && last < end && key(last) == key) {
      if (rowOf(id) == last) {
        return last;
      }
      if (!isFilled(last)) {
        rearranged();
        return enter(last, id, key);
      }
    }
    drop(id);
    if (unsorted == 0 && end > 0 && key <= key(end - 1) && shifted <= end) {
      return enter(makeRoomFor(key), id, key);
    }
    if (unsorted > 0 || (end > 0 && key <= key(end - 1))) {
      unsorted++;
    }
    reach(end);
    return enter(end++, id, key);
  }

  public void drop(int id) {
    int row = rowOf(id);
    if (row >= 0) {
      vacate(row, id);
      size--;
      dropped++;
    }
  }

  /** Places the rows that arrived out of order, and squeezes out holes when there are many. */
  public void settle() {
    if (unsorted > 0) {
      merge();
    }
    if (dropped > 0 && end - size > HOLES_ALWAYS_KEPT) {
      // With little room left, packing starts early and hurries, which beats growing the arrays.
      int room = Math.max(capacity() - end, end / ROWS_PER_LEAST_ROOM) + 1;
      if (packed > 0 || end - size > Math.min(room, HOLES_PER_ROW * size)) {
        long perDrop = Math.max(STEP_PER_DROP, 2L * (end - packed) / room);
        compact((int) Math.min(end, LEAST_STEP + gap / Long.SIZE + dropped * perDrop));
      }
    }
    dropped = 0;
  }

  private int enter(int row, int id, long key) {
    fill(row, id, key);
    size++;
    leadingHoles = Math.min(leadingHoles, row);
    return row;
  }

  /** Frees the row at which a key belongs, by shifting its neighbours into the nearest hole. */
  private int makeRoomFor(long key) {
    int row = seek(0, key);
    int reach = 0;
    while (row + reach < end && isFilled(row + reach)) {
      if (row - reach > 0 && !isFilled(row - reach - 1)) {
        break;
      }
      reach++;
    }
    if (row + reach == end) {
      reach(end++);
    }
    if (!isFilled(row + reach)) {
      for (int to = row + reach; to > row; to--) {
        move(to - 1, to);
      }
    } else {
      row--;
      for (int to = row - reach; to < row; to++) {
        move(to + 1, to);
      }
      leadingHoles = Math.min(leadingHoles, row - reach);
    }
    shifted += Math.max(0, reach - 2 * ROWS_PER_SPARE);
    rearranged();
    return row;
  }

  /** Merges the unsorted rows in from the back, leaving spare holes. */
  private void merge() {
    List<Arrival> arrivals = takeUnsorted();
    packed = 0;
    compact(end);
    int from = end - 1;
    int waiting = arrivals.size() - 1;
    end = size + Math.max(0, size - 1) / ROWS_PER_SPARE;
    reach(end);
    for (int rank = size - 1; rank >= 0; rank--) {
      int to = rank + rank / ROWS_PER_SPARE;
      if (waiting >= 0 && (from < 0 || arrivals.get(waiting).key > key(from))) {
        Arrival arrival = arrivals.get(waiting--);
        fill(to, arrival.id, arrival.key);
        for (int i = 0; i < width(); i++) {
          set(to, i, arrival.values[i]);
        }
      } else {
        move(from--, to);
      }
      if (rank > 0 && rank % ROWS_PER_SPARE == 0) {
        setKeys(to - 1, to, key(to));
      }
    }
    shifted = 0;
  }

  private List<Arrival> takeUnsorted() {
    List<Arrival> arrivals = new ArrayList<>(unsorted);
    for (; unsorted > 0; unsorted--) {
      int row = --end;
      if (isFilled(row)) {
        @Nullable Object[] values = new Object[width()];
        Arrays.setAll(values, i -> column(i)[row]);
        arrivals.add(new Arrival(id(row), key(row), values));
        vacate(row, id(row));
      }
    }
    arrivals.sort(Comparator.comparingLong(Arrival::key));
    return arrivals;
  }

  /** Packs some more rows towards the front, pushing the holes that it meets ahead of it. */
  private void compact(int most) {
    int to = packed;
    int from = to;
    for (int stop = Math.min(end, to + most); from < end && to < stop; ) {
      int next = Math.min(end, (from | (Long.SIZE - 1)) + 1);
      for (long rest = filledAmong(from >>> 6, from, next); rest != 0; rest &= rest - 1) {
        move((from & -Long.SIZE) + Long.numberOfTrailingZeros(rest), to++);
      }
      from = next;
    }
    leadingHoles = 0;
    gap = from < end ? from - to : 0;
    if (from < end) {
      packed = to;
      setKeys(to, from, key(to - 1)); // Holes too must stay sorted.
    } else {
      packed = 0;
      end = to;
    }
    rearranged();
  }
}
