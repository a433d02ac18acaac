package dev.bough.core.internal;

/** An int for every index from 0 up, which is zero until it is set. */
public final class IntColumn {
  private int[] values = {};
  private final ColumnArrays arrays = new ColumnArrays(this, IntColumn.class);

  public int get(int index) {
    return index < values.length ? values[index] : 0;
  }

  public void set(int index, int value) {
    arrays.reach(index);
    values[index] = value;
  }

  /** Returns the array, which takes in every index set so far, and is replaced when it grows. */
  public int[] values() {
    return values;
  }
}
