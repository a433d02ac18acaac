package dev.bough.render.map;

import dev.bough.core.map.Area;
import dev.bough.core.map.CellRange;
import dev.bough.core.map.Gid;
import dev.bough.core.map.Grid;
import dev.bough.core.map.Shape;
import dev.bough.core.map.Tile;
import dev.bough.core.map.TileMap;
import dev.bough.render.internal.quad.View;
import org.joml.Matrix3x2f;
import org.joml.Vector2i;

/** The places and lines whose tiles can reach into a view. */
final class CellWindow {
  /** The most cells that are drawn each way from the middle of the view. */
  private static final int MOST = 8192;

  int firstPlace;
  int lastPlace;
  int firstLine;
  int lastLine;

  private final Grid grid;
  private final CellOrder order;
  private final Area overhang;
  private final int slack;
  private final Vector2i cell = new Vector2i();
  private CellRange range = CellRange.EMPTY;
  private int[] limits = {0, -1, 0, -1};

  CellWindow(TileMap map, CellOrder order) {
    grid = map.grid();
    this.order = order;
    slack = grid.orientation() == Grid.Orientation.ORTHOGONAL ? 0 : 2;
    overhang = overhang(map);
  }

  /**
   * Finds the window for a view in pixels with y up, and returns false if it holds no cell of a
   * range.
   */
  boolean find(View view, CellRange cells) {
    if (!cells.equals(range)) {
      limit(cells);
    }
    clear();
    float left = view.eyeX - view.reachX - overhang.maxX();
    float right = view.eyeX + view.reachX - overhang.minX();
    float top = -view.eyeY - view.reachY - overhang.maxY();
    float bottom = -view.eyeY + view.reachY - overhang.minY();
    takeIn(left, top);
    takeIn(right, bottom);
    if (slack > 0) {
      takeIn(right, top);
      takeIn(left, bottom);
    }
    int middlePlace = (firstPlace + lastPlace) >> 1;
    int middleLine = (firstLine + lastLine) >> 1;
    firstPlace = Math.max(Math.max(firstPlace - slack, middlePlace - MOST), limits[0]);
    lastPlace = Math.min(Math.min(lastPlace + slack, middlePlace + MOST), limits[1]);
    firstLine = Math.max(Math.max(firstLine - slack, middleLine - MOST), limits[2]);
    lastLine = Math.min(Math.min(lastLine + slack, middleLine + MOST), limits[3]);
    return firstPlace <= lastPlace && firstLine <= lastLine;
  }

  private void limit(CellRange cells) {
    range = cells;
    clear();
    include(cells.column(), cells.row());
    include(cells.lastColumn(), cells.row());
    include(cells.column(), cells.lastRow());
    include(cells.lastColumn(), cells.lastRow());
    limits = new int[] {firstPlace - slack, lastPlace + slack, firstLine - slack, lastLine + slack};
  }

  private void clear() {
    firstPlace = Integer.MAX_VALUE;
    firstLine = Integer.MAX_VALUE;
    lastPlace = Integer.MIN_VALUE;
    lastLine = Integer.MIN_VALUE;
  }

  private void takeIn(float x, float y) {
    grid.cellAt(x, y, cell);
    include(
        Math.max(-1 << 24, Math.min(1 << 24, cell.x)),
        Math.max(-1 << 24, Math.min(1 << 24, cell.y)));
  }

  private void include(int column, int row) {
    int place = order.place(column, row);
    int line = order.line(column, row);
    firstPlace = Math.min(firstPlace, place);
    lastPlace = Math.max(lastPlace, place);
    firstLine = Math.min(firstLine, line);
    lastLine = Math.max(lastLine, line);
  }

  /** Returns how far any tile, turned any way, can reach beyond each side of its cell. */
  private static Area overhang(TileMap map) {
    Grid grid = map.grid();
    Area area = new Area(0, -grid.tileHeight(), grid.tileWidth(), 0);
    Matrix3x2f placement = new Matrix3x2f();
    Tile last = null;
    for (Tile tile : map.palette().tiles()) {
      float width = tile.picture().width();
      float height = tile.picture().height();
      if (last == null
          || !last.tileset().equals(tile.tileset())
          || last.picture().width() != width
          || last.picture().height() != height) {
        for (int flags : new int[] {0, Gid.FLIP_DIAGONAL, Gid.TURN_120}) {
          float[] xy =
              Shape.transform(
                  new float[] {0, 0, width, 0, width, height, 0, height},
                  tile.placeInCell(flags, grid, placement));
          area = area.with(xy[0], xy[1]).with(xy[2], xy[3]).with(xy[4], xy[5]).with(xy[6], xy[7]);
        }
      }
      last = tile;
    }
    return new Area(
        area.minX(), area.minY() + grid.tileHeight(), area.maxX() - grid.tileWidth(), area.maxY());
  }
}
