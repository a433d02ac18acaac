package dev.bough.core.map;

import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector2i;

/** Where a map's cells lie in its picture, in pixels with y down. */
public abstract sealed class Grid permits SlantedGrid, StaggeredGrid {
  /** The shape and arrangement of cells. */
  public enum Orientation {
    ORTHOGONAL,
    ISOMETRIC,
    STAGGERED,
    HEXAGONAL,
    OBLIQUE
  }

  private final Orientation orientation;
  private final int tileWidth;
  private final int tileHeight;

  Grid(Orientation orientation, int tileWidth, int tileHeight) {
    this.orientation = orientation;
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
  }

  /** Returns a grid of upright rectangles. */
  public static Grid orthogonal(int tileWidth, int tileHeight) {
    return SlantedGrid.skewed(Orientation.ORTHOGONAL, tileWidth, tileHeight, 0, 0);
  }

  /** Returns a grid in which each row is shifted along x, and each column along y. */
  public static Grid oblique(int tileWidth, int tileHeight, int skewX, int skewY) {
    return SlantedGrid.skewed(Orientation.OBLIQUE, tileWidth, tileHeight, skewX, skewY);
  }

  /** Returns a diamond of diamonds, whose left corner is at x = 0 if it has so many rows. */
  public static Grid isometric(int tileWidth, int tileHeight, int rows) {
    return SlantedGrid.diamond(tileWidth, tileHeight, rows);
  }

  /** Returns diamonds in which every second column, or else row, is shifted by half. */
  public static Grid staggered(int tileWidth, int tileHeight, boolean columns, boolean even) {
    return new StaggeredGrid(Orientation.STAGGERED, tileWidth, tileHeight, 0, columns, even);
  }

  /** Returns hexagons in which every second column, or else row, is shifted by half. */
  public static Grid hexagonal(
      int tileWidth, int tileHeight, int side, boolean columns, boolean even) {
    return new StaggeredGrid(Orientation.HEXAGONAL, tileWidth, tileHeight, side, columns, even);
  }

  /** Returns the shape and arrangement of the cells. */
  public final Orientation orientation() {
    return orientation;
  }

  /** Returns the width of a cell. */
  public final int tileWidth() {
    return tileWidth;
  }

  /** Returns the height of a cell. */
  public final int tileHeight() {
    return tileHeight;
  }

  /** Returns whether it is columns, not rows, that are shifted in turn. */
  public boolean staggersColumns() {
    return false;
  }

  /** Returns whether a column or row of a staggered or hexagonal grid is a shifted one. */
  public boolean isShifted(int index) {
    return false;
  }

  /** Returns the x of the point at which a cell's tile has its bottom left corner. */
  public abstract float anchorX(int column, int row);

  /** Returns the y of that point. */
  public abstract float anchorY(int column, int row);

  /** Writes the middle of a cell, and returns it. */
  public abstract Vector2f centre(int column, int row, Vector2f out);

  /** Writes the column and the row of the cell that holds a point, and returns them. */
  public abstract Vector2i cellAt(float x, float y, Vector2i out);

  /** Returns the corners of any cell as pairs of x and y, from its anchor. */
  public abstract float[] cellOutline();

  /** Returns the rectangle around some cells. */
  public abstract Area bounds(CellRange cells);

  /** Writes the matrix from the coordinates that objects are saved in to pixels, and returns it. */
  public Matrix3x2f objectSpace(Matrix3x2f out) {
    return out.set(1, 0, 0, 1, 0, 0);
  }
}
