package dev.bough.render;

import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadStream;
import java.util.Arrays;

/**
 * The ids of some sprites, back to front. It is mended from frame to frame, not rebuilt: newcomers
 * are sorted alone and merged in, and the merge sort is linear on a list that is nearly in order.
 */
final class DrawOrder {
  private final SpriteTable table;
  private final DepthSort byDepth = new DepthSort();
  private int[] ids = new int[64];
  private int[] scratch = {};
  private int size;
  private int sorted;

  DrawOrder(SpriteTable table) {
    this.table = table;
  }

  /** Adds a sprite, which gets its place in {@link #sort}. */
  void add(int id) {
    if (size == ids.length) {
      ids = Arrays.copyOf(ids, 2 * size);
    }
    ids[size++] = id;
  }

  /** Drops the sprites in a set, except those added since the last sort. */
  void removeAll(long[] gone) {
    int[] ids = this.ids;
    int kept = 0;
    for (int i = 0; i < sorted; i++) {
      int id = ids[i];
      ids[kept] = id;
      kept += (int) (~gone[id >>> 6] >>> id) & 1;
    }
    System.arraycopy(ids, sorted, ids, kept, size - sorted);
    size -= sorted - kept;
    sorted = kept;
  }

  /** Places the added sprites and, if told that their keys changed, the others too. */
  void sort(boolean rekeyed) {
    if (rekeyed) {
      sortAgain();
    }
    sort(sorted, size);
    merge(0, sorted, size);
    sorted = size;
  }

  /** Returns the number of sprites that are drawn no later than one with these keys would be. */
  int countUpTo(long depth, long order) {
    return firstAfter(0, size, depth, order);
  }

  /** Sends the sprites from one place in the order up to another, neighbouring ids in one copy. */
  void emit(QuadStream stream, int from, int to) {
    int[] ids = this.ids;
    boolean oneMaterial = table.styles >>> Quad.MATERIAL_SHIFT == 0;
    for (int i = from; i < to; ) {
      int first = ids[i];
      int[] quads = table.pageOf(first).quads;
      int at = SpritePage.slotOf(first) * Quad.INTS;
      int most = Math.min(to - i, SpritePage.SLOTS - SpritePage.slotOf(first));
      int style = oneMaterial ? table.styles : quads[at + Quad.STYLE];
      int count = 1;
      while (count < most
          && ids[i + count] == first + count
          && (oneMaterial || quads[at + count * Quad.INTS + Quad.STYLE] == style)) {
        count++;
      }
      stream.add(quads, at, count, style);
      i += count;
    }
  }

  /** Sorts by depth, and then each run of equal depths by node order. */
  private void sortAgain() {
    long[] depths = byDepth.sort(table, ids, sorted);
    for (int from = 0, to = 1; to <= sorted; to++) {
      if (to == sorted || depths[to] != depths[from]) {
        sort(from, to);
        from = to;
      }
    }
  }

  private void sort(int from, int to) {
    if (to - from > 1) {
      int middle = (from + to) >>> 1;
      sort(from, middle);
      sort(middle, to);
      merge(from, middle, to);
    }
  }

  // From the back, galloping, so that a few newcomers cost a few searches and block moves.
  private void merge(int from, int middle, int to) {
    if (from == middle || middle == to) {
      return;
    }
    long lastDepth = depthOf(ids[middle - 1]);
    long lastOrder = orderOf(ids[middle - 1]);
    if (isAfter(ids[middle], lastDepth, lastOrder)) {
      return;
    }
    int waiting = firstAfter(middle, to, lastDepth, lastOrder) - middle;
    if (scratch.length < waiting) {
      scratch = new int[ids.length];
    }
    System.arraycopy(ids, middle, scratch, 0, waiting);
    for (int end = middle; waiting > 0; waiting--) {
      int id = scratch[waiting - 1];
      long depth = depthOf(id);
      long order = orderOf(id);
      int step = 1;
      while (end - step >= from && isAfter(ids[end - step], depth, order)) {
        step *= 2;
      }
      int start = firstAfter(Math.max(from, end - step + 1), end - step / 2, depth, order);
      System.arraycopy(ids, start, ids, start + waiting, end - start);
      ids[start + waiting - 1] = id;
      end = start;
    }
  }

  private int firstAfter(int from, int to, long depth, long order) {
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (isAfter(ids[middle], depth, order)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private boolean isAfter(int id, long depth, long order) {
    long own = depthOf(id);
    return own > depth || (own == depth && orderOf(id) > order);
  }

  private long depthOf(int id) {
    return table.pageOf(id).depthOf(id);
  }

  private long orderOf(int id) {
    return table.pageOf(id).orderOf(id);
  }
}
