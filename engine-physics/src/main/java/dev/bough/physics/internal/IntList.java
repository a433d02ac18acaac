package dev.bough.physics.internal;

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
    intArrays.reach(rows);
    ints[rows++] = value;
  }

  @Override
  void resize(int count) {
    intArrays.reach(count - 1);
    rows = count;
  }

  public void clear() {
    rows = 0;
  }

  int pop() {
    return ints[--rows];
  }

  /** A Shell sort, because {@link java.util.Arrays#sort} allocates for long lists. */
  public void sort() {
    for (int gap = rows; gap > 1; ) {
      gap = gap < 8 ? 1 : gap * 5 / 11;
      for (int i = gap; i < rows; i++) {
        int value = ints[i];
        int at = i;
        for (; at >= gap && ints[at - gap] > value; at -= gap) {
          ints[at] = ints[at - gap];
        }
        ints[at] = value;
      }
    }
  }
}
