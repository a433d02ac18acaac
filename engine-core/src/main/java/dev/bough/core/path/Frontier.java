package dev.bough.core.path;

import java.util.Arrays;

/**
 * A priority queue for whole numbers that lie within a window above the last one taken, as those of
 * a grid search do. It is a ring with a stack for each priority, so both operations take constant
 * time, and of equals the newest comes first, which takes A* straight across open ground.
 */
final class Frontier {
  /** More than the dearest step plus the most that it can add to an estimate. */
  private static final int WINDOW = 1 << 14;

  private final int[] tops = new int[WINDOW];
  private final long[] occupied = new long[WINDOW / 64];

  // Pairs of a cell and the entry below it. Entry 0 stands for none.
  private int[] entries = new int[1 << 12];
  private int end;
  private int free;
  private int size;
  private int priority;

  /** Empties the queue, whose lowest priority is to be the given one. */
  void reset(int lowest) {
    for (int word = 0; size > 0 && word < occupied.length; word++) {
      if (occupied[word] != 0) {
        occupied[word] = 0;
        Arrays.fill(tops, 64 * word, 64 * word + 64, 0);
      }
    }
    end = 2;
    free = 0;
    size = 0;
    priority = lowest;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Returns the priority of the cell that was taken last. */
  int priority() {
    return priority;
  }

  void add(int cell, int cellPriority) {
    int entry = free;
    if (entry != 0) {
      free = entries[entry + 1];
    } else {
      entry = end;
      end += 2;
      if (end > entries.length) {
        entries = Arrays.copyOf(entries, 2 * entries.length);
      }
    }
    int slot = cellPriority & (WINDOW - 1);
    entries[entry] = cell;
    entries[entry + 1] = tops[slot];
    tops[slot] = entry;
    occupied[slot >>> 6] |= 1L << slot;
    size++;
  }

  int take() {
    int slot = priority & (WINDOW - 1);
    while (tops[slot] == 0) {
      occupied[slot >>> 6] &= ~(1L << slot);
      long ahead = occupied[slot >>> 6] >>> slot;
      priority += ahead != 0 ? Long.numberOfTrailingZeros(ahead) : 64 - (slot & 63);
      slot = priority & (WINDOW - 1);
    }
    int entry = tops[slot];
    tops[slot] = entries[entry + 1];
    entries[entry + 1] = free;
    free = entry;
    size--;
    return entries[entry];
  }
}
