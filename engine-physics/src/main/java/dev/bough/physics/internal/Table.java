package dev.bough.physics.internal;

import dev.bough.core.internal.ColumnArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rows of ints and floats in two flat arrays. A row's id times the stride is its offset. Adding a
 * row may replace the arrays, so do not keep them across a call that adds one.
 */
public class Table extends IntColumn {
  // Zeros for the widest row. Copying them is quicker than a loop, to run and for the JIT to
  // compile.
  private static final int[] NO_INTS = new int[32];
  private static final float[] NO_FLOATS = new float[32];

  public float[] floats;

  final int intStride;
  final int floatStride;
  int rows;
  // Removed rows are chained through their first int.
  int firstFree = -1;
  private final @Nullable ColumnArrays floatArrays;

  Table(int intStride, int floatStride) {
    super(intStride);
    this.intStride = intStride;
    this.floatStride = floatStride;
    floats = new float[floatStride];
    floatArrays = floatStride == 0 ? null : new ColumnArrays(this, Table.class);
  }

  /** Returns the id of a row of zeros. */
  final int allocate() {
    int id = firstFree;
    if (id < 0) {
      id = rows;
      resize(id + 1);
    } else {
      firstFree = ints[id * intStride];
    }
    System.arraycopy(NO_INTS, 0, ints, id * intStride, intStride);
    System.arraycopy(NO_FLOATS, 0, floats, id * floatStride, floatStride);
    return id;
  }

  final void free(int id) {
    ints[id * intStride] = firstFree;
    firstFree = id;
  }

  /** Sets the number of rows, leaving the contents of new ones undefined. */
  void resize(int count) {
    intArrays.reach(count - 1);
    if (floatArrays != null) {
      floatArrays.reach(count - 1);
    }
    rows = count;
  }

  /** Makes sure that a row exists. In a table that only grows this way, new rows hold zeros. */
  public final void reach(int id) {
    resize(Math.max(rows, id + 1));
  }

  public final int getInt(int id, int column) {
    return ints[id * intStride + column];
  }

  public final void setInt(int id, int column, int value) {
    ints[id * intStride + column] = value;
  }

  public final float get(int id, int column) {
    return floats[id * floatStride + column];
  }

  public final void set(int id, int column, float value) {
    floats[id * floatStride + column] = value;
  }

  final void copyRow(int id, Table target, int targetId) {
    System.arraycopy(ints, id * intStride, target.ints, targetId * intStride, intStride);
    System.arraycopy(floats, id * floatStride, target.floats, targetId * floatStride, floatStride);
  }

  /** Gets ready to be overwritten. Rows that go leave nothing for {@link #reach} to find. */
  final void reset(int count, int newFirstFree) {
    if (count < rows) {
      Arrays.fill(ints, count * intStride, rows * intStride, 0);
      Arrays.fill(floats, count * floatStride, rows * floatStride, 0);
    }
    resize(count);
    firstFree = newFirstFree;
  }

  final void copyFrom(Table other) {
    reset(other.rows, other.firstFree);
    System.arraycopy(other.ints, 0, ints, 0, rows * intStride);
    System.arraycopy(other.floats, 0, floats, 0, rows * floatStride);
  }
}
