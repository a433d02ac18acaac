package dev.bough.core.map;

/** An upright rectangle, in the units of whatever returns it. */
public record Area(float minX, float minY, float maxX, float maxY) {
  /** Returns the extent along x. */
  public float width() {
    return maxX - minX;
  }

  /** Returns the extent along y. */
  public float height() {
    return maxY - minY;
  }

  /** Returns the middle along x. */
  public float centreX() {
    return (minX + maxX) / 2;
  }

  /** Returns the middle along y. */
  public float centreY() {
    return (minY + maxY) / 2;
  }

  /** Returns the smallest area that holds this one and a point. */
  public Area with(float x, float y) {
    return new Area(Math.min(minX, x), Math.min(minY, y), Math.max(maxX, x), Math.max(maxY, y));
  }
}
