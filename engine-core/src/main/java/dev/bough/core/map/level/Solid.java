package dev.bough.core.map.level;

import dev.bough.core.map.Shape;
import dev.bough.core.map.Surface;
import java.util.Arrays;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** One outline that collides, and how. */
public final class Solid {
  private final float[] points;
  private final Shape.Kind kind;
  private final Surface surface;

  Solid(float[] points, Shape.Kind kind, Surface surface) {
    this.points = points;
    this.kind = kind;
    this.surface = surface;
  }

  /** Returns the points in pixels with y down, as pairs of x and y in a new array. */
  public float[] points() {
    return points.clone();
  }

  /** Returns whether the last point joins the first, as it does except in a polyline. */
  public boolean isClosed() {
    return kind != Shape.Kind.POLYLINE;
  }

  /** Returns how it collides. */
  public Surface surface() {
    return surface;
  }

  Solid moved(Matrix3x2f matrix) {
    return new Solid(Shape.transform(points(), matrix), kind, surface);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Solid solid
        && kind == solid.kind
        && surface.equals(solid.surface)
        && Arrays.equals(points, solid.points);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(points);
  }
}
