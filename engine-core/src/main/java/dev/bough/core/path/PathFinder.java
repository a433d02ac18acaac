package dev.bough.core.path;

import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;

/**
 * Finds the cheapest way between two cells, by A*. Keep one for any number of travellers: it holds
 * five bytes a cell, and searching allocates nothing. Equal searches give equal paths, whatever was
 * searched before.
 */
public final class PathFinder implements Stateful {
  private transient Flood flood;

  /** Makes one for a grid. */
  public PathFinder(PathGrid grid) {
    flood = new Flood(grid);
  }

  /**
   * Gives up on paths that cost more than a range, which bounds the time that a hopeless search
   * takes. It is at most 100 million, as at first.
   */
  public PathFinder range(float cost) {
    flood.setLimit(cost, "a PathFinder");
    return this;
  }

  /** As {@link #findCells}, between the cells at two points of the world. */
  public boolean find(float fromX, float fromY, float toX, float toY, GridPath out) {
    return search(flood.grid.indexAt(fromX, fromY), flood.grid.indexAt(toX, toY), out);
  }

  /**
   * Fills a path with the cells from one to another, both included, and returns whether there is a
   * way. If there is none, or either cell is blocked or outside, the path is left empty.
   */
  public boolean findCells(int fromColumn, int fromRow, int toColumn, int toRow, GridPath out) {
    PathGrid grid = flood.grid;
    return search(
        grid.indexOrBorder(fromColumn, fromRow), grid.indexOrBorder(toColumn, toRow), out);
  }

  @Override
  public void writeState(StateWriter out) {
    flood.writeSettings(out);
  }

  @Override
  public void readState(StateReader in) {
    flood = Flood.readSettings(flood, in);
  }

  private boolean search(int from, int to, GridPath out) {
    PathGrid grid = flood.grid;
    out.clear();
    if (grid.costs[from] == PathGrid.BLOCKED || grid.costs[to] == PathGrid.BLOCKED) {
      return false;
    }
    flood.begin(from);
    flood.addGoal(to);
    flood.run();
    if (flood.total(from) == Flood.UNREACHED) {
      return false;
    }
    out.cost = flood.cost(from);
    for (int cell = from; cell != to; cell += flood.offsets[flood.step(cell)]) {
      out.add(grid, cell);
    }
    out.add(grid, to);
    return true;
  }
}
