package dev.bough.physics.internal;

import java.util.Arrays;

/** A growable list of ints. */
public final class IntList extends Table {
  public IntList() {
    super(1, 0);
  }

  public int size() {
    return rows;
  }

  public int at(int index) {
    return ints[index];
  }

  public void add(int value) {
    int index = rows;
    resize(index + 1);
    ints[index] = value;
  }

  public void clear() {
    rows = 0;
  }

  int pop() {
    return ints[--rows];
  }

  public void sort() {
    Arrays.sort(ints, 0, rows);
  }
}
