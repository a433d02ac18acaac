package dev.bough.render.particle;

import dev.bough.render.draw.Canvas;

/** Where an emitter is, where it was when it last emitted, and a box round all it has been. */
final class Trail {
  /** The matrix from the emitter's space to its particles'. */
  final float[] space = {1, 0, 0, 1, 0, 0};

  private boolean placed;
  private float lastX;
  private float lastY;
  private float minX;
  private float minY;
  private float maxX;
  private float maxY;
  private float enlargement;

  Trail() {
    clear();
  }

  void clear() {
    placed = false;
    minX = Float.POSITIVE_INFINITY;
    minY = Float.POSITIVE_INFINITY;
    maxX = Float.NEGATIVE_INFINITY;
    maxY = Float.NEGATIVE_INFINITY;
    enlargement = 1;
  }

  void moveTo(float[] matrix) {
    System.arraycopy(matrix, 0, space, 0, space.length);
    include(space[4], space[5]);
    float alongX = Math.abs(space[0]) + Math.abs(space[2]);
    float alongY = Math.abs(space[1]) + Math.abs(space[3]);
    enlargement = Math.max(enlargement, Math.max(alongX, alongY));
    if (!placed) {
      placed = true;
      settle();
    }
  }

  void include(float x, float y) {
    minX = Math.min(minX, x);
    minY = Math.min(minY, y);
    maxX = Math.max(maxX, x);
    maxY = Math.max(maxY, y);
  }

  /** Notes that the emitter has emitted up to where it is. */
  void settle() {
    lastX = space[4];
    lastY = space[5];
  }

  boolean isPlaced() {
    return placed;
  }

  /** Returns the x that lies some share of the way back. */
  float x(float back) {
    return space[4] + back * (lastX - space[4]);
  }

  float y(float back) {
    return space[5] + back * (lastY - space[5]);
  }

  boolean canBeSeen(Canvas canvas, Particles kind) {
    float margins = 2 * kind.reach(enlargement);
    return canvas.sees(
        (minX + maxX) / 2, (minY + maxY) / 2, maxX - minX + margins, maxY - minY + margins);
  }
}
