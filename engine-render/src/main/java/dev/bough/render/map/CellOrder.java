package dev.bough.render.map;

import dev.bough.core.map.Grid;
import dev.bough.core.map.TileMap;

/**
 * Numbers cells in the order in which they are drawn: line by line, and place by place along a
 * line. On every kind of grid a line runs across the picture, so a view covers a rectangle of them.
 */
final class CellOrder {
  private final Grid grid;
  private final boolean diagonal;
  private final boolean interleaved;
  // All ones where the order runs against the axis.
  private final int mirrorPlaces;
  private final int mirrorLines;

  CellOrder(TileMap map) {
    grid = map.grid();
    diagonal = grid.orientation() == Grid.Orientation.ISOMETRIC;
    interleaved = grid.staggersColumns();
    boolean ordered =
        grid.orientation() == Grid.Orientation.ORTHOGONAL
            || grid.orientation() == Grid.Orientation.OBLIQUE;
    mirrorPlaces = ordered && map.look().leftwards() ? -1 : 0;
    mirrorLines = ordered && map.look().upwards() ? -1 : 0;
  }

  /** Returns whether the places of a line are the cells of a row, from left to right. */
  boolean followsRows() {
    return !diagonal && !interleaved && mirrorPlaces == 0;
  }

  int place(int column, int row) {
    return diagonal ? (column - row) >> 1 : interleaved ? column >> 1 : column ^ mirrorPlaces;
  }

  int line(int column, int row) {
    return diagonal
        ? column + row
        : interleaved ? 2 * row + (grid.isShifted(column) ? 1 : 0) : row ^ mirrorLines;
  }

  int column(int place, int line) {
    if (interleaved) {
      return 2 * place + (grid.isShifted(0) == ((line & 1) == 1) ? 0 : 1);
    }
    return diagonal ? place + ((line + 1) >> 1) : place ^ mirrorPlaces;
  }

  int row(int place, int line) {
    return diagonal ? line - column(place, line) : interleaved ? line >> 1 : line ^ mirrorLines;
  }
}
