package dev.bough.core.path;

import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.util.Arrays;
import java.util.Objects;

/** The cells of a way, from its start. Keep one and pass it to {@link PathFinder} again. */
public final class GridPath implements Stateful {
  float cost = Float.POSITIVE_INFINITY;

  // Pairs: a column and a row, and a centre's x and y.
  private int[] cells = {};
  private float[] centres = {};
  private int size;

  /** Makes an empty one. */
  public GridPath() {}

  /** Returns how many cells there are, which is 0 if no way was found. */
  public int size() {
    return size;
  }

  /** Returns what the steps cost together, or infinity if no way was found. */
  public float cost() {
    return cost;
  }

  /** Returns the column of a cell of the way. */
  public int column(int index) {
    return cells[2 * Objects.checkIndex(index, size)];
  }

  /** Returns the row of a cell of the way. */
  public int row(int index) {
    return cells[2 * Objects.checkIndex(index, size) + 1];
  }

  /** Returns the world x of the centre of a cell of the way. */
  public float x(int index) {
    return centres[2 * Objects.checkIndex(index, size)];
  }

  /** Returns the world y of the centre of a cell of the way. */
  public float y(int index) {
    return centres[2 * Objects.checkIndex(index, size) + 1];
  }

  /** Empties the path. */
  public void clear() {
    size = 0;
    cost = Float.POSITIVE_INFINITY;
  }

  @Override
  public void writeState(StateWriter out) {
    out.putFloat(cost);
    out.putInt(size);
    for (int i = 0; i < 2 * size; i++) {
      out.putInt(cells[i]);
      out.putFloat(centres[i]);
    }
  }

  @Override
  public void readState(StateReader in) {
    cost = in.getFloat();
    size = in.getCount();
    cells = cells.length < 2 * size ? new int[2 * size] : cells;
    centres = centres.length < cells.length ? new float[cells.length] : centres;
    for (int i = 0; i < 2 * size; i++) {
      cells[i] = in.getInt();
      centres[i] = in.getFloat();
    }
  }

  void add(PathGrid grid, int cell) {
    int at = 2 * size++;
    if (at == cells.length) {
      cells = Arrays.copyOf(cells, Math.max(64, 2 * at));
      centres = Arrays.copyOf(centres, cells.length);
    }
    cells[at] = grid.columnOf(cell);
    cells[at + 1] = grid.rowOf(cell);
    centres[at] = grid.centreX(cells[at], cells[at + 1]);
    centres[at + 1] = grid.centreY(cells[at], cells[at + 1]);
  }
}
