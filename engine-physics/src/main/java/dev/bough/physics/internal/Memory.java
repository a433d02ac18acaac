package dev.bough.physics.internal;

import dev.bough.core.state.StateWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * Every table that carries state from one step to the next. Nothing else does, so copying these
 * tables copies a simulation exactly, and hashing them covers all of it.
 */
public final class Memory {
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

  public void writeState(StateWriter out) {
    for (int t = 0; t < tables.size(); t++) {
      Table table = tables.get(t);
      out.putInt(table.rows);
      out.putInt(table.firstFree);
      for (int i = 0; i < table.rows * table.intStride; i++) {
        out.putInt(table.ints[i]);
      }
      for (int i = 0; i < table.rows * table.floatStride; i++) {
        out.putFloat(table.floats[i]);
      }
    }
  }
}
