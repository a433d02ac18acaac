package dev.bough.core.path;

import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import org.joml.Vector2f;

/**
 * For every cell, the first step of the cheapest way to the nearest goal. One search serves any
 * number of travellers, and each pays a single look-up. It holds five bytes a cell, allocates
 * nothing, and stays as it is until the next search, even if the grid is edited.
 */
public final class FlowField implements Stateful {
  private transient PathGrid grid;
  private transient Flood flood;
  // The unit vector in the world of each step.
  private transient float[] directions = new float[2 * (Flood.STAY + 1)];

  /** Makes one for a grid, with no goal yet. */
  public FlowField(PathGrid grid) {
    this.grid = grid;
    flood = new Flood(grid);
  }

  /**
   * Has later searches stop at a cost, so that their time goes with the area in range and not with
   * the grid. It is at most 100 million, as at first.
   */
  public FlowField range(float cost) {
    flood.setLimit(cost, "a FlowField");
    return this;
  }

  /** Searches from the cell at a point of the world. It may be blocked; one outside is no goal. */
  public FlowField toward(float x, float y) {
    flood.begin(Flood.EVERYWHERE);
    flood.addGoal(grid.indexAt(x, y));
    return search();
  }

  /** Searches from several goals, given as pairs of world x and y. */
  public FlowField towardNearest(float... xy) {
    if (xy.length % 2 != 0) {
      throw new IllegalArgumentException(
          "Cannot search from " + xy.length + " numbers. Give an x and a y for each goal.");
    }
    flood.begin(Flood.EVERYWHERE);
    for (int i = 0; i < xy.length; i += 2) {
      flood.addGoal(grid.indexAt(xy[i], xy[i + 1]));
    }
    return search();
  }

  /**
   * Sets a vector to the unit direction to go in from a point of the world, and returns it. It is
   * zero in a goal's cell and where no way leads to one. A blocked cell beside a way leads out to
   * it, so that a traveller who was jostled into a wall is not lost.
   */
  public Vector2f direction(float x, float y, Vector2f out) {
    int cell = grid.indexAt(x, y);
    int step = flood.step(cell);
    if (step == Flood.STAY && cell != 0 && grid.costs[cell] == PathGrid.BLOCKED) {
      step = wayOut(cell);
    }
    return out.set(directions[2 * step], directions[2 * step + 1]);
  }

  /** Returns the cost from a point of the world to the nearest goal, or infinity for no way. */
  public float costAt(float x, float y) {
    return flood.cost(grid.indexAt(x, y));
  }

  @Override
  public void writeState(StateWriter out) {
    flood.writeSettings(out);
    flood.writeResult(out);
    out.putObject(directions);
  }

  @Override
  public void readState(StateReader in) {
    flood = Flood.readSettings(flood, in);
    grid = flood.grid;
    flood.readResult(in);
    directions = in.getObject(float[].class);
  }

  private FlowField search() {
    flood.run();
    for (int step = 0; step < Flood.STAY; step++) {
      float x =
          grid.toWorld.m00 * Flood.COLUMN_STEP[step] + grid.toWorld.m10 * Flood.ROW_STEP[step];
      float y =
          grid.toWorld.m01 * Flood.COLUMN_STEP[step] + grid.toWorld.m11 * Flood.ROW_STEP[step];
      float length = (float) Math.sqrt(x * x + y * y);
      directions[2 * step] = x / length;
      directions[2 * step + 1] = y / length;
    }
    return this;
  }

  private int wayOut(int cell) {
    int best = Flood.STAY;
    for (int step = 0; step < 4; step++) {
      if (flood.total(cell + flood.offsets[step]) < flood.total(cell + flood.offsets[best])) {
        best = step;
      }
    }
    return best;
  }
}
