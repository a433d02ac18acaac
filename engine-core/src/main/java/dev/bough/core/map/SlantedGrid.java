package dev.bough.core.map;

import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector2i;

/** A grid of parallelograms: orthogonal, oblique or isometric. */
final class SlantedGrid extends Grid {
  private final float columnX;
  private final float columnY;
  private final float rowX;
  private final float rowY;
  private final float originX;
  private final boolean isometric;

  private SlantedGrid(Orientation orientation, int width, int height, Matrix3x2f steps) {
    super(orientation, width, height);
    columnX = steps.m00;
    columnY = steps.m01;
    rowX = steps.m10;
    rowY = steps.m11;
    originX = steps.m20;
    isometric = orientation == Orientation.ISOMETRIC;
  }

  static Grid skewed(Orientation orientation, int width, int height, int skewX, int skewY) {
    return new SlantedGrid(
        orientation, width, height, new Matrix3x2f(width, skewY, skewX, height, 0, 0));
  }

  static Grid diamond(int width, int height, int rows) {
    float x = width / 2f;
    float y = height / 2f;
    return new SlantedGrid(
        Orientation.ISOMETRIC,
        width,
        height,
        new Matrix3x2f(x, y, -x, y, (float) Math.floor(rows * x), 0));
  }

  @Override
  public float anchorX(int column, int row) {
    return x(column, row + 1);
  }

  @Override
  public float anchorY(int column, int row) {
    return y(isometric ? column + 1 : column, row + 1);
  }

  @Override
  public Vector2f centre(int column, int row, Vector2f out) {
    return out.set(x(column + 0.5f, row + 0.5f), y(column + 0.5f, row + 0.5f));
  }

  @Override
  public Vector2i cellAt(float x, float y, Vector2i out) {
    double area = (double) columnX * rowY - (double) rowX * columnY;
    double across = (double) x - originX;
    return out.set(
        (int) Math.floor((across * rowY - (double) y * rowX) / area),
        (int) Math.floor(((double) y * columnX - across * columnY) / area));
  }

  @Override
  public float[] cellOutline() {
    float x = originX - anchorX(0, 0);
    float y = -anchorY(0, 0);
    return new float[] {
      x, y, x + columnX, y + columnY, x + columnX + rowX, y + columnY + rowY, x + rowX, y + rowY
    };
  }

  @Override
  public Area bounds(CellRange cells) {
    int left = cells.column();
    int top = cells.row();
    int right = left + cells.columns();
    int bottom = top + cells.rows();
    return new Area(x(left, top), y(left, top), x(left, top), y(left, top))
        .with(x(right, top), y(right, top))
        .with(x(left, bottom), y(left, bottom))
        .with(x(right, bottom), y(right, bottom));
  }

  @Override
  public Matrix3x2f objectSpace(Matrix3x2f out) {
    // On an isometric map, objects measure both axes in tile heights.
    float across = isometric ? tileHeight() : tileWidth();
    return out.set(
        columnX / across, columnY / across, rowX / tileHeight(), rowY / tileHeight(), originX, 0);
  }

  private float x(float column, float row) {
    return originX + column * columnX + row * rowX;
  }

  private float y(float column, float row) {
    return column * columnY + row * rowY;
  }
}
