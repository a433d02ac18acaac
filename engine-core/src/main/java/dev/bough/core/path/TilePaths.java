package dev.bough.core.path;

import dev.bough.core.map.CellRange;
import dev.bough.core.map.Grid.Orientation;
import dev.bough.core.map.Tile;
import dev.bough.core.map.level.Tiles;
import dev.bough.core.state.Constant;
import dev.bough.core.state.ViewOnly;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/**
 * Makes a {@link PathGrid} from tile layers of any orientation, and keeps its costs up to date as
 * tiles change. The grid keeps the size and the place that the map has when it is made.
 *
 * <p>Cells have Tiled's columns and rows on a finite map that is neither staggered nor hexagonal.
 * On the others, go by points of the world.
 */
public final class TilePaths {
  private static final String COST = "cost";

  private TilePaths() {}

  /**
   * Returns a grid that is blocked where any layer has a {@linkplain Tiles#isSolid solid} tile.
   * Other cells cost the highest {@code cost} property of their tiles, or 1.
   */
  public static PathGrid of(Tiles layer, Tiles... more) {
    List<Tiles> others = List.of(more);
    Follower follower = new Follower(layer, (column, row) -> costOf(layer, others, column, row));
    others.forEach(other -> other.listen(follower));
    return follower.grid;
  }

  /** Returns a grid whose costs a function gives, from Tiled's column and row. */
  public static PathGrid of(Tiles layer, IntBinaryOperator costAt) {
    return new Follower(layer, costAt).grid;
  }

  private static int costOf(Tiles first, List<Tiles> others, int column, int row) {
    int highest = 1;
    for (int i = -1; i < others.size(); i++) {
      Tiles layer = i < 0 ? first : others.get(i);
      Tile tile = layer.tile(column, row);
      int cost = tile == null ? 1 : tile.properties().integer(COST, 1);
      if (cost < PathGrid.BLOCKED || cost > PathGrid.MAX_COST) {
        throw new IllegalArgumentException(
            "The cost of %s is %s. Give one from 1 to 255, or 0 to block it."
                .formatted(tile, cost));
      }
      if (cost == PathGrid.BLOCKED || layer.isSolid(column, row)) {
        return PathGrid.BLOCKED;
      }
      highest = Math.max(highest, cost);
    }
    return highest;
  }

  /** Every kind of map is a lattice with two axes, though staggered ones do not number it so. */
  private static final class Follower implements Tiles.Listener, Constant, ViewOnly {
    final PathGrid grid;

    private final Tiles tiles;
    private final IntBinaryOperator costAt;
    private final Vector2f point = new Vector2f();

    Follower(Tiles tiles, IntBinaryOperator costAt) {
      this.tiles = tiles;
      this.costAt = costAt;
      CellRange range = tiles.range();
      Matrix3x2f lattice = latticeOf(range);
      Matrix3x2f inverse = lattice.invert(new Matrix3x2f());
      Vector2f low = new Vector2f();
      Vector2f high = new Vector2f();
      for (int corner = 0; corner < 4; corner++) {
        int column = corner % 2 == 0 ? range.column() : range.lastColumn();
        int row = corner < 2 ? range.row() : range.lastRow();
        inverse.transformPosition(tiles.centre(column, row, point)).round();
        low.min(point);
        high.max(point);
      }
      int margin = isStaggered() ? 1 : 0;
      grid =
          new PathGrid(
              (int) (high.x - low.x) + 1 + 2 * margin, (int) (high.y - low.y) + 1 + 2 * margin);
      grid.place(lattice.translate(low.x - margin - 0.5f, low.y - margin - 0.5f));
      if (tiles.grid().orientation() == Orientation.HEXAGONAL) {
        grid.hexagonal();
      }
      replaced();
      tiles.listen(this);
      grid.follower = this;
    }

    @Override
    public void cellChanged(int column, int row) {
      tiles.centre(column, row, point);
      int x = grid.columnAt(point.x, point.y);
      int y = grid.rowAt(point.x, point.y);
      if (grid.contains(x, y)) {
        grid.setCost(x, y, costAt.applyAsInt(column, row));
      }
    }

    @Override
    public void replaced() {
      for (int i = 0; i < grid.columns() * grid.rows(); i++) {
        grid.block(i % grid.columns(), i / grid.columns());
      }
      CellRange range = tiles.range();
      for (int row = range.row(); row <= range.lastRow(); row++) {
        for (int column = range.column(); column <= range.lastColumn(); column++) {
          cellChanged(column, row);
        }
      }
    }

    private boolean isStaggered() {
      Orientation orientation = tiles.grid().orientation();
      return orientation == Orientation.STAGGERED || orientation == Orientation.HEXAGONAL;
    }

    /** Returns the map from steps along the two axes to the world, from the first cell's centre. */
    private Matrix3x2f latticeOf(CellRange range) {
      // Measured over many cells, for precision, and an even number, so that shifts cancel.
      int far = 1024;
      Vector2f origin = tiles.centre(range.column(), range.row(), new Vector2f());
      Vector2f u = tiles.centre(range.column() + far, range.row(), new Vector2f());
      Vector2f v = tiles.centre(range.column(), range.row() + far, new Vector2f());
      u.sub(origin).div(far);
      v.sub(origin).div(far);
      if (isStaggered()) {
        Vector2f along = tiles.grid().staggersColumns() ? v : u;
        Vector2f across = tiles.grid().staggersColumns() ? u : v;
        across.add(along.x / 2, along.y / 2);
        if (tiles.grid().orientation() == Orientation.STAGGERED) {
          along.sub(across);
        }
      }
      return new Matrix3x2f(u.x, u.y, v.x, v.y, origin.x, origin.y);
    }
  }
}
