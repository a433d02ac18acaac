package dev.bough.physics;

import dev.bough.core.state.Constant;
import dev.bough.core.state.ViewOnly;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The results of a query: one for each collider, nearest first. Keep one and pass it again, and
 * queries allocate nothing; each query replaces the contents and reuses the {@link Hit}s. To query
 * while going through one, use a second.
 */
public final class Hits extends AbstractList<Hit> implements RandomAccess, Constant, ViewOnly {
  private final List<Hit> pool = new ArrayList<>();
  private int size;

  /** Makes an empty list. */
  public Hits() {}

  @Override
  public Hit get(int index) {
    return pool.get(Objects.checkIndex(index, size));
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

  // Hits arrive nearly in order, and the JDK's sorts allocate.
  Hits sorted() {
    for (int i = 1; i < size; i++) {
      for (int at = i; at > 0 && pool.get(at - 1).fraction() > pool.get(at).fraction(); at--) {
        Collections.swap(pool, at - 1, at);
      }
    }
    return this;
  }
}
