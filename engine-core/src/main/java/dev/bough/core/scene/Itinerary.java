package dev.bough.core.scene;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.internal.Rows;
import org.jspecify.annotations.Nullable;

/**
 * The merged order of a walk whose classes alternate, kept from one walk to the next. New nodes
 * extend it, and it is made again only when rows have moved.
 */
final class Itinerary implements Merge.Runs {
  /** Stops at rows that have become holes are dropped once they are one in this many. */
  private static final int STOPS_PER_HOLE = 8;

  // For each stop, its lane and its row there.
  short[] laneAt = {};
  int[] rowAt = {};

  /** By lane, its components. */
  final transient @Nullable Object[][] columns;

  final Lane[] lanes;

  private final ColumnArrays arrays = new ColumnArrays(this, Itinerary.class);
  private final MixedLoop loop;
  private final int[] arrangements;
  private final int[] covered;
  private int stops;
  private long lastOrder;

  Itinerary(Lane[] lanes, SceneSystem system) {
    this.lanes = lanes;
    columns = new Object[lanes.length][];
    arrangements = new int[lanes.length];
    covered = new int[lanes.length];
    loop = MixedLoop.of(system.getClass(), lanes);
  }

  /** Visits lanes that have just been started. */
  void follow(Merge merge, SceneSystem system) {
    update(merge);
    for (int from = 0; from < stops; from += Rows.STRETCH) {
      loop.visit(system, this, from, Math.min(stops, from + Rows.STRETCH));
    }
  }

  @Override
  public void take(Lane lane, int index, int to) {
    for (int row = lane.cursor(); row < to; row++) {
      if (columns[index][row] != null) {
        arrays.reach(stops);
        laneAt[stops] = (short) index;
        rowAt[stops++] = row;
      }
    }
    lastOrder = lane.orderAt(to - 1);
    lane.skipTo(to);
  }

  private void update(Merge merge) {
    boolean valid = true;
    boolean grown = false;
    int members = 0;
    for (int i = 0; i < lanes.length; i++) {
      Rows rows = lanes[i].type.rows;
      if (columns[i] != rows.column(0)) {
        columns[i] = rows.column(0);
      }
      boolean longer = rows.end() > covered[i];
      valid &= rows.arrangement() == arrangements[i];
      valid &= !longer || rows.key(covered[i]) > lastOrder;
      grown |= longer;
      members += rows.size();
    }
    if (grown || !valid) {
      stops = valid ? stops : 0;
      for (int i = 0; i < lanes.length; i++) {
        lanes[i].skipTo(valid ? covered[i] : 0);
        covered[i] = lanes[i].length();
        arrangements[i] = lanes[i].type.rows.arrangement();
      }
      merge.run(this);
    }
    if (stops - members > stops / STOPS_PER_HOLE) {
      dropHoles();
    }
  }

  private void dropHoles() {
    int kept = 0;
    for (int stop = 0; stop < stops; stop++) {
      laneAt[kept] = laneAt[stop];
      rowAt[kept] = rowAt[stop];
      kept += columns[laneAt[stop]][rowAt[stop]] != null ? 1 : 0;
    }
    stops = kept;
  }
}
