package dev.bough.core.map;

import org.joml.Vector2f;
import org.joml.Vector2i;

/**
 * A grid of hexagons, or of diamonds where their side is 0. It is worked out for shifted rows, with
 * "along" running along a row; shifted columns swap the axes.
 */
final class StaggeredGrid extends Grid {
  private final boolean columns;
  private final boolean even;
  private final int halfLength;
  private final int slope;
  private final int pitch;

  StaggeredGrid(
      Orientation orientation, int width, int height, int side, boolean columns, boolean even) {
    super(orientation, width, height);
    this.columns = columns;
    this.even = even;
    // Tiled keeps cells on whole pixels, so odd sizes lose one.
    halfLength = Math.max(1, (columns ? height : width) / 2);
    slope = ((columns ? width : height) - side) / 2;
    pitch = Math.max(1, slope + side);
  }

  @Override
  public boolean staggersColumns() {
    return columns;
  }

  @Override
  public boolean isShifted(int index) {
    return ((index & 1) == 0) == even;
  }

  @Override
  public float anchorX(int column, int row) {
    return columns ? (float) column * pitch : start(column, row);
  }

  @Override
  public float anchorY(int column, int row) {
    return columns ? start(row, column) + 2 * halfLength : (row + 1f) * pitch + slope;
  }

  @Override
  public Vector2f centre(int column, int row, Vector2f out) {
    return out.set(anchorX(column, row) + width() / 2, anchorY(column, row) - height() / 2);
  }

  @Override
  public Vector2i cellAt(float x, float y, Vector2i out) {
    float along = columns ? y : x;
    float across = columns ? x : y;
    int line = (int) Math.floor(across / pitch);
    float fromMiddle = Math.abs(along - start(placeIn(line, along), line) - halfLength);
    if (across - (float) line * pitch < slope * fromMiddle / halfLength) {
      line--;
    }
    return columns ? out.set(line, placeIn(line, along)) : out.set(placeIn(line, along), line);
  }

  @Override
  public float[] cellOutline() {
    float w = width();
    float h = height();
    return columns
        ? new float[] {0, -h / 2, slope, -h, w - slope, -h, w, -h / 2, w - slope, 0, slope, 0}
        : new float[] {w / 2, -h, w, slope - h, w, -slope, w / 2, 0, 0, -slope, 0, slope - h};
  }

  @Override
  public Area bounds(CellRange cells) {
    int first = columns ? cells.column() : cells.row();
    int lines = columns ? cells.columns() : cells.rows();
    int firstPlace = columns ? cells.row() : cells.column();
    float from = lines > 1 ? 2f * halfLength * firstPlace : start(firstPlace, first);
    float to =
        from
            + 2f * halfLength * (columns ? cells.rows() : cells.columns())
            + (lines > 1 ? halfLength : 0);
    float near = (float) first * pitch;
    float far = near + (float) lines * pitch + slope;
    return columns ? new Area(near, from, far, to) : new Area(from, near, to, far);
  }

  private float start(int place, int line) {
    return 2f * halfLength * place + (isShifted(line) ? halfLength : 0);
  }

  private int placeIn(int line, float along) {
    return (int) Math.floor((along - start(0, line)) / (2 * halfLength));
  }

  private float width() {
    return columns ? pitch + slope : 2 * halfLength;
  }

  private float height() {
    return columns ? 2 * halfLength : pitch + slope;
  }
}
