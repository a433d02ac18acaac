package dev.bough.core.map;

import java.util.Arrays;
import java.util.Objects;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** The form of an object, in its own coordinates: a box from (0, 0) to its size, or some points. */
public final class Shape {
  /** The kinds of form. Tile and text objects are rectangles. */
  public enum Kind {
    RECTANGLE,
    ELLIPSE,
    CAPSULE,
    POINT,
    POLYGON,
    POLYLINE
  }

  private static final int STEPS_PER_QUARTER = 6;

  private final Kind kind;
  private final float width;
  private final float height;
  private final float[] points;

  private Shape(Kind kind, float width, float height, float[] points) {
    this.kind = kind;
    this.width = width;
    this.height = height;
    this.points = points;
  }

  /** Returns a shape of no size. Only polygons and polylines have points: pairs of x and y. */
  public static Shape of(Kind kind, float... points) {
    return new Shape(kind, 0, 0, points.clone());
  }

  /** Returns this shape with another size. */
  public Shape sized(float newWidth, float newHeight) {
    return hasBox() ? new Shape(kind, newWidth, newHeight, points) : this;
  }

  /** Returns the kind. */
  public Kind kind() {
    return kind;
  }

  /** Returns the width, which is 0 for a point, a polygon and a polyline. */
  public float width() {
    return width;
  }

  /** Returns the height, which is 0 for a point, a polygon and a polyline. */
  public float height() {
    return height;
  }

  /** Returns the points around or along the shape as pairs of x and y. A curve has 24 or more. */
  public float[] outline() {
    float radius = Math.min(width, height) / 2;
    return switch (kind) {
      case RECTANGLE -> new float[] {0, 0, width, 0, width, height, 0, height};
      case ELLIPSE -> rounded(width / 2, height / 2);
      case CAPSULE -> rounded(radius, radius);
      case POINT -> new float[2];
      case POLYGON, POLYLINE -> points.clone();
    };
  }

  /** Applies a matrix to pairs of x and y in place, and returns them. */
  public static float[] transform(float[] xy, Matrix3x2f m) {
    for (int i = 0; i < xy.length; i += 2) {
      float x = xy[i];
      float y = xy[i + 1];
      xy[i] = m.m00 * x + m.m10 * y + m.m20;
      xy[i + 1] = m.m01 * x + m.m11 * y + m.m21;
    }
    return xy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape shape
        && kind == shape.kind
        && width == shape.width
        && height == shape.height
        && Arrays.equals(points, shape.points);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.name(), width + 0f, height + 0f, Arrays.hashCode(points));
  }

  private boolean hasBox() {
    return kind == Kind.RECTANGLE || kind == Kind.ELLIPSE || kind == Kind.CAPSULE;
  }

  private float[] rounded(float radiusX, float radiusY) {
    float[] xy = new float[8 * (STEPS_PER_QUARTER + 1)];
    int at = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
      float x = quarter == 0 || quarter == 3 ? width - radiusX : radiusX;
      float y = quarter < 2 ? height - radiusY : radiusY;
      for (int step = 0; step <= STEPS_PER_QUARTER; step++) {
        double angle = Math.PI / 2 * (quarter + (double) step / STEPS_PER_QUARTER);
        xy[at++] = x + radiusX * (float) StrictMath.cos(angle);
        xy[at++] = y + radiusY * (float) StrictMath.sin(angle);
      }
    }
    return xy;
  }
}
