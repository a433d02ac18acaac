package dev.bough.core.internal;

import static dev.bough.core.internal.ColumnArrays.isNearlyFull;

import java.util.BitSet;

/**
 * Hands out small numbers and takes them back. Freed ones are saved up and then given out in
 * ascending order, so that nodes spawned together lie close together in every array.
 */
public final class FreeIds {
  private static final int IDS_PER_SAVED = 5;
  private static final int IDS_PER_SAVED_WHEN_FULL = 64;

  private final BitSet free = new BitSet();
  private int end;

  // Where to look for the next free id, and how many are being saved up before that place.
  private int cursor;
  private int saved;

  /** Returns one more than the highest id so far. */
  public int end() {
    return end;
  }

  public boolean isFree(int id) {
    return free.get(id);
  }

  public int take() {
    int id = saved > cursor / IDS_PER_SAVED ? -1 : free.nextSetBit(cursor);
    if (id < 0 && saved > cursor / (isNearlyFull(end) ? IDS_PER_SAVED_WHEN_FULL : IDS_PER_SAVED)) {
      id = free.nextSetBit(0);
      saved = 0;
    }
    if (id < 0) {
      id = end++;
    } else {
      free.clear(id);
    }
    cursor = id + 1;
    return id;
  }

  public void giveBack(int id) {
    free.set(id);
    saved += id < cursor ? 1 : 0;
  }
}
