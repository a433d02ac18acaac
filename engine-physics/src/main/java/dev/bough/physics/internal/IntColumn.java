package dev.bough.physics.internal;

import dev.bough.core.internal.ColumnArrays;

/** The ints of a {@link Table}. They grow on their own, because most tables have no floats. */
abstract class IntColumn {
  public int[] ints;

  final ColumnArrays intArrays;

  IntColumn(int stride) {
    ints = new int[stride];
    intArrays = new ColumnArrays(this, IntColumn.class);
  }
}
