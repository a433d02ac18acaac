package dev.bough.render;

import dev.bough.core.internal.ColumnArrays;
import java.util.Arrays;

/**
 * Sorts ids by keys that lie beside them. Where few are out of place, as in last frame's order, an
 * insertion sort is linear, and where many are it gives way to a radix sort, which always is. Both
 * keep equal keys in their order.
 */
final class KeySort {
  private static final int DIGIT_BITS = 11;
  private static final int DIGITS = 1 << DIGIT_BITS;
  private static final int MOVES_PER_ID = 2;

  private transient int[] starts = {};
  private long[] spareKeys = {};
  private int[] spareIds = {};
  private final ColumnArrays arrays = new ColumnArrays(this, KeySort.class);

  /** Sorts a range of both arrays. */
  void sort(int[] ids, long[] keys, int from, int to) {
    if (!insert(ids, keys, from, to)) {
      spread(ids, keys, from, to);
    }
  }

  /** Returns false if it gave up. */
  private static boolean insert(int[] ids, long[] keys, int from, int to) {
    long moves = 0;
    for (int i = from + 1; i < to; i++) {
      long key = keys[i];
      if (keys[i - 1] > key) {
        int id = ids[i];
        int at = i;
        for (; at > from && keys[at - 1] > key; at--) {
          keys[at] = keys[at - 1];
          ids[at] = ids[at - 1];
        }
        keys[at] = key;
        ids[at] = id;
        moves += i - at;
        if (moves > (long) MOVES_PER_ID * (i - from) + DIGITS) {
          return false;
        }
      }
    }
    return true;
  }

  private void spread(int[] ids, long[] keys, int from, int to) {
    starts = starts.length == 0 ? new int[DIGITS] : starts;
    arrays.reach(to);
    long differing = 0;
    for (int i = from; i < to; i++) {
      differing |= keys[i] ^ keys[from];
    }
    boolean inSpare = false;
    while (differing != 0) {
      int shift = Long.numberOfTrailingZeros(differing);
      differing &= ~((DIGITS - 1L) << shift);
      if (inSpare) {
        spreadBy(shift, spareIds, spareKeys, ids, keys, from, to);
      } else {
        spreadBy(shift, ids, keys, spareIds, spareKeys, from, to);
      }
      inSpare = !inSpare;
    }
    if (inSpare) {
      System.arraycopy(spareIds, from, ids, from, to - from);
      System.arraycopy(spareKeys, from, keys, from, to - from);
    }
  }

  private void spreadBy(
      int shift, int[] ids, long[] keys, int[] toIds, long[] toKeys, int from, int to) {
    int[] starts = this.starts;
    Arrays.fill(starts, 0);
    for (int i = from; i < to; i++) {
      starts[digit(keys[i], shift)]++;
    }
    for (int digit = 0, sum = from; digit < DIGITS; digit++) {
      sum += starts[digit];
      starts[digit] = sum - starts[digit];
    }
    for (int i = from; i < to; i++) {
      int at = starts[digit(keys[i], shift)]++;
      toKeys[at] = keys[i];
      toIds[at] = ids[i];
    }
  }

  private static int digit(long key, int shift) {
    return (int) ((key ^ Long.MIN_VALUE) >>> shift) & (DIGITS - 1);
  }
}
