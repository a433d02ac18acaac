package dev.bough.render;

import java.util.Arrays;

/**
 * Sorts last frame's order again after depths have changed. The keys are gathered once, beside
 * their ids. Where few sprites passed each other an insertion sort is linear, and where many did it
 * gives way to a radix sort, which always is. Both keep equal depths in their order.
 */
final class DepthSort {
  private static final int DIGIT_BITS = 11;
  private static final int DIGITS = 1 << DIGIT_BITS;
  private static final int MOVES_PER_SPRITE = 2;

  private final int[] starts = new int[DIGITS];
  private long[] keys = {};
  private long[] spareKeys = {};
  private int[] spareIds = {};

  /** Sorts the first ids by depth, and returns their depths. */
  long[] sort(SpriteTable table, int[] ids, int count) {
    if (keys.length < count) {
      keys = new long[ids.length];
    }
    long[] keys = this.keys;
    for (int i = 0; i < count; i++) {
      keys[i] = table.pageOf(ids[i]).depthOf(ids[i]);
    }
    if (!insert(ids, count)) {
      spread(ids, count);
    }
    return this.keys;
  }

  /** Returns false if it gave up. */
  private boolean insert(int[] ids, int count) {
    long[] keys = this.keys;
    long moves = 0;
    for (int i = 1; i < count; i++) {
      long key = keys[i];
      if (keys[i - 1] > key) {
        int id = ids[i];
        int at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
          keys[at] = keys[at - 1];
          ids[at] = ids[at - 1];
        }
        keys[at] = key;
        ids[at] = id;
        moves += i - at;
        if (moves > (long) MOVES_PER_SPRITE * i + DIGITS) {
          return false;
        }
      }
    }
    return true;
  }

  private void spread(int[] ids, int count) {
    if (spareKeys.length < keys.length) {
      spareKeys = new long[keys.length];
      spareIds = new int[keys.length];
    }
    long differing = 0;
    for (int i = 0; i < count; i++) {
      differing |= keys[i] ^ keys[0];
    }
    for (int shift = 0; shift < Long.SIZE; shift += DIGIT_BITS) {
      if (((differing >>> shift) & (DIGITS - 1)) != 0) {
        spreadBy(shift, ids, count);
      }
    }
  }

  private void spreadBy(int shift, int[] ids, int count) {
    long[] from = keys;
    long[] to = spareKeys;
    int[] toIds = spareIds;
    int[] starts = this.starts;
    Arrays.fill(starts, 0);
    for (int i = 0; i < count; i++) {
      starts[digit(from[i], shift)]++;
    }
    for (int digit = 0, sum = 0; digit < DIGITS; digit++) {
      sum += starts[digit];
      starts[digit] = sum - starts[digit];
    }
    for (int i = 0; i < count; i++) {
      int at = starts[digit(from[i], shift)]++;
      to[at] = from[i];
      toIds[at] = ids[i];
    }
    System.arraycopy(toIds, 0, ids, 0, count);
    keys = to;
    spareKeys = from;
  }

  private static int digit(long key, int shift) {
    return (int) ((key ^ Long.MIN_VALUE) >>> shift) & (DIGITS - 1);
  }
}
