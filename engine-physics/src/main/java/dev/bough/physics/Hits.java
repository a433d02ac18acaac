package dev.bough.physics;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The results of a query: one for each collider, nearest first. Keep one and pass it again, and
 * queries allocate nothing; each query replaces the contents and reuses the {@link Hit}s. To query
 * while going through one, use a second.
 */
public final class Hits extends AbstractList<Hit> implements RandomAccess {
  private final List<Hit> pool = new ArrayList<>();
  // Each hit's fraction in the high half, and its place in the pool in the low half.
  private long[] order = new long[16];
  private int size;

  /** Makes an empty list. */
  public Hits() {}

  @Override
  public Hit get(int index) {
    return pool.get((int) order[Objects.checkIndex(index, size)]);
  }

  @Override
  public int size() {
    return size;
  }

  void reset() {
    size = 0;
    modCount++;
  }

  /** Returns a hit in the order of finding, adding one if the index is the size. */
  Hit found(int index) {
    if (index == pool.size()) {
      pool.add(new Hit());
    }
    size = Math.max(size, index + 1);
    return pool.get(index);
  }

  Hits sorted() {
    if (order.length < size) {
      order = new long[2 * size];
    }
    for (int i = 0; i < size; i++) {
      order[i] = ((long) Float.floatToIntBits(pool.get(i).fraction()) << 32) | i;
    }
    Arrays.sort(order, 0, size);
    return this;
  }
}
