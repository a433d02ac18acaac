package dev.bough.physics.internal;

import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Every table that carries state from one step to the next. Nothing else does, so copying these
 * tables copies a simulation exactly, and hashing them covers all of it.
 */
public final class Memory {
  /**
   * Raise this whenever a column, a flag or a table changes its meaning. Saves with another number,
   * or with tables of other widths, are rebuilt from their bodies and joints instead.
   */
  private static final int LAYOUT = 3;

  private final List<Table> tables = new ArrayList<>();

  <T extends Table> T keep(T table) {
    tables.add(table);
    return table;
  }

  /** Returns a new table that is part of the state. */
  public Table table(int intStride, int floatStride) {
    return keep(new Table(intStride, floatStride));
  }

  /** Takes over the state of another simulation, at the cost of two array copies a table. */
  public void copyFrom(Memory other) {
    for (int i = 0; i < tables.size(); i++) {
      tables.get(i).copyFrom(other.tables.get(i));
    }
  }

  /** Writes the layout and then the tables, in a way that can be read past without knowing it. */
  public void writeState(StateWriter out) {
    int[] layout = layout();
    out.putInt(layout.length);
    out.putInts(layout, layout.length);
    out.putInt(tables.size());
    for (Table table : tables) {
      out.putInt(table.firstFree);
      out.putInt(table.rows * table.intStride);
      out.putInts(table.ints, table.rows * table.intStride);
      out.putInt(table.rows * table.floatStride);
      out.putFloats(table.floats, table.rows * table.floatStride);
    }
  }

  /** Takes tables back. If they have another layout, it passes over them and returns false. */
  public boolean readState(StateReader in) {
    int[] layout = new int[in.getCount()];
    in.getInts(layout, layout.length);
    int count = in.getCount();
    boolean fits = Arrays.equals(layout, layout()) && count == tables.size();
    for (int t = 0; t < count; t++) {
      if (fits) {
        read(tables.get(t), in);
      } else {
        skipTable(in);
      }
    }
    return fits;
  }

  private int[] layout() {
    int[] layout = new int[1 + 2 * tables.size()];
    layout[0] = LAYOUT;
    for (int t = 0; t < tables.size(); t++) {
      layout[1 + 2 * t] = tables.get(t).intStride;
      layout[2 + 2 * t] = tables.get(t).floatStride;
    }
    return layout;
  }

  private static void read(Table table, StateReader in) {
    int firstFree = in.getInt();
    int ints = in.getCount();
    int rows = ints / table.intStride;
    check(ints % table.intStride == 0 && firstFree >= -1 && firstFree < rows);
    table.reset(rows, firstFree);
    in.getInts(table.ints, ints);
    check(in.getCount() == rows * table.floatStride);
    in.getFloats(table.floats, rows * table.floatStride);
  }

  private static void skipTable(StateReader in) {
    in.getInt();
    int ints = in.getCount();
    in.getInts(new int[ints], ints);
    int floats = in.getCount();
    in.getFloats(new float[floats], floats);
  }

  private static void check(boolean whole) {
    if (!whole) {
      throw new IllegalStateException("a table of the simulation does not have whole rows");
    }
  }
}
