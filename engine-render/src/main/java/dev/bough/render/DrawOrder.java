package dev.bough.render;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.render.internal.quad.Quad;
import java.util.Arrays;

/**
 * Some ids of a table, back to front. It is mended from frame to frame, not rebuilt: newcomers are
 * sorted alone and merged in.
 *
 * <p>It can keep a copy of their quads in the same order. Ids that lie all over the table cost a
 * cache miss each to gather, and the copy costs a twentieth of that to mend and send.
 */
final class DrawOrder {
  private final VisualTable table;
  private final KeySort byKey = new KeySort();
  private final QuadColumn kept = new QuadColumn();
  private final Newcomers newcomers = new Newcomers();
  private int[] ids = {};
  private long[] depths = {};
  private final ColumnArrays arrays = new ColumnArrays(this, DrawOrder.class);
  private boolean keeping;
  private int size;
  private int sorted;

  /** Where added ids wait while they are merged in. */
  private static final class Newcomers {
    int[] ids = {};
    long[] depths = {};
    final ColumnArrays arrays = new ColumnArrays(this, Newcomers.class);
  }

  DrawOrder(VisualTable table) {
    this.table = table;
  }

  int size() {
    return size;
  }

  /** Returns the ids, in an array that is replaced when it grows. */
  int[] ids() {
    return ids;
  }

  long depthAt(int place) {
    return depths[place];
  }

  boolean isKeepingQuads() {
    return keeping;
  }

  /** Returns the kept quads, in an array that is replaced when it grows. */
  int[] quads() {
    return kept.quads;
  }

  /** Adds an id, which gets its place in {@link #sort}. */
  void add(int id) {
    arrays.reach(size);
    ids[size++] = id;
  }

  /** Drops the ids in a set, except those added since the last sort. */
  void removeAll(long[] gone) {
    int left = nextIn(gone, 0, sorted);
    for (int from = left + 1, to; from <= sorted; from = to + 1) {
      to = nextIn(gone, from, sorted);
      move(from, left, to - from);
      left += to - from;
    }
    System.arraycopy(ids, sorted, ids, left, size - sorted);
    size -= sorted - left;
    sorted = left;
  }

  /** Places the added ids and, if told that their keys changed, the others too. */
  void sort(boolean rekeyed) {
    if (rekeyed) {
      keeping = false;
      sort(0, sorted);
    }
    sort(sorted, size);
    if (sorted < size && (sorted > 0 || keeping)) {
      merge();
    }
    sorted = size;
  }

  /** Starts to keep the quads, or stops. */
  void keepQuads(boolean wanted) {
    boolean starting = wanted && !keeping;
    keeping = wanted;
    makeRoomForQuads();
    for (int place = 0; starting && place < size; place++) {
      copyQuad(place);
    }
  }

  /** Copies again the kept quads of a set of ids. */
  void copyQuads(long[] changed) {
    for (int at = nextIn(changed, 0, size); at < size; at = nextIn(changed, at + 1, size)) {
      copyQuad(at);
    }
  }

  /** Returns the first place, from one on, that is drawn after something with these keys. */
  int firstAfter(int from, long depth, long order) {
    return from == size || isAfter(from, depth, order)
        ? from
        : firstAfter(from + 1, size, depth, order);
  }

  private int nextIn(long[] set, int from, int to) {
    int[] ids = this.ids;
    for (int place = from; place < to; place++) {
      if ((set[ids[place] >>> 6] & 1L << ids[place]) != 0) {
        return place;
      }
    }
    return to;
  }

  private void move(int from, int to, int count) {
    System.arraycopy(ids, from, ids, to, count);
    System.arraycopy(depths, from, depths, to, count);
    if (keeping) {
      System.arraycopy(kept.quads, from * Quad.INTS, kept.quads, to * Quad.INTS, count * Quad.INTS);
    }
  }

  private void copyQuad(int place) {
    int id = ids[place];
    Quad.copy(table.pageOf(id).quads, VisualPage.quadOf(id), kept.quads, place * Quad.INTS);
  }

  private void makeRoomForQuads() {
    if (keeping) {
      kept.reach(size);
    }
  }

  /** Sorts by depth, and then each run of equal depths by node order. */
  private void sort(int from, int to) {
    int[] ids = this.ids;
    long[] depths = this.depths;
    for (int i = from; i < to; i++) {
      depths[i] = table.pageOf(ids[i]).depthOf(ids[i]);
    }
    byKey.sort(ids, depths, from, to);
    for (int end = from + 1; end < to; end++) {
      if (depths[end] == depths[end - 1]) {
        end = sortTies(end - 1, to);
      }
    }
  }

  /** Sorts the run of equal depths that starts at a place, and returns where it ends. */
  private int sortTies(int from, int limit) {
    long depth = depths[from];
    int to = from;
    for (; to < limit && depths[to] == depth; to++) {
      depths[to] = orderOf(ids[to]);
    }
    byKey.sort(ids, depths, from, to);
    Arrays.fill(depths, from, to, depth);
    return to;
  }

  // From the back, galloping, so that a few newcomers cost a few searches and block moves.
  private void merge() {
    makeRoomForQuads();
    int waiting = size - sorted;
    newcomers.arrays.reach(waiting);
    int[] newIds = newcomers.ids;
    long[] newDepths = newcomers.depths;
    System.arraycopy(ids, sorted, newIds, 0, waiting);
    System.arraycopy(depths, sorted, newDepths, 0, waiting);
    for (int end = sorted; waiting > 0; waiting--) {
      int id = newIds[waiting - 1];
      long depth = newDepths[waiting - 1];
      long order = orderOf(id);
      int step = 1;
      while (end - step >= 0 && isAfter(end - step, depth, order)) {
        step *= 2;
      }
      int start = firstAfter(Math.max(0, end - step + 1), end - step / 2, depth, order);
      if (start < end) {
        move(start, start + waiting, end - start);
      }
      ids[start + waiting - 1] = id;
      depths[start + waiting - 1] = depth;
      if (keeping) {
        copyQuad(start + waiting - 1);
      }
      end = start;
    }
  }

  private int firstAfter(int from, int to, long depth, long order) {
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (isAfter(middle, depth, order)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private boolean isAfter(int place, long depth, long order) {
    return depths[place] > depth || (depths[place] == depth && orderOf(ids[place]) > order);
  }

  private long orderOf(int id) {
    return table.pageOf(id).orderOf(id);
  }
}
