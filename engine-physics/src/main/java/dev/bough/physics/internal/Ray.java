package dev.bough.physics.internal;

/** A segment from (x, y) to (x + dx, y + dy), perhaps carrying a box, for searching a tree. */
final class Ray {
  float x;
  float y;
  float dx;
  float dy;

  // The same in the units of the trees, with all lengths doubled. What rounding the start loses is
  // less than the margin that every box has.
  private int twiceX;
  private int twiceY;
  private float spanX;
  private float spanY;
  private float width;
  private float height;

  void set(float x, float y, float dx, float dy, float halfWidth, float halfHeight) {
    this.x = x;
    this.y = y;
    this.dx = dx;
    this.dy = dy;
    twiceX = (int) (2 * Bounds.UNITS * x);
    twiceY = (int) (2 * Bounds.UNITS * y);
    spanX = Bounds.UNITS * dx;
    spanY = Bounds.UNITS * dy;
    width = 2 * Bounds.UNITS * halfWidth;
    height = 2 * Bounds.UNITS * halfHeight;
  }

  /** Tests the first part of the ray against a box on three axes. */
  boolean crosses(int[] box, int at, float reach) {
    float bothWide = (float) (box[at + 2] - box[at]) + width;
    float bothHigh = (float) (box[at + 3] - box[at + 1]) + height;
    float offsetX = (float) (box[at] + box[at + 2] - twiceX);
    float offsetY = (float) (box[at + 1] + box[at + 3] - twiceY);
    float endX = reach * spanX;
    float endY = reach * spanY;
    float across = bothWide * Math.abs(dy) + bothHigh * Math.abs(dx);
    return (Float.floatToRawIntBits(bothWide + Math.abs(endX) - Math.abs(offsetX - endX))
            | Float.floatToRawIntBits(bothHigh + Math.abs(endY) - Math.abs(offsetY - endY))
            | Float.floatToRawIntBits(across - Math.abs(offsetX * dy - offsetY * dx)))
        >= 0;
  }

  /** Returns whether the centre of one box lies less far along the ray than that of another. */
  boolean meetsFirst(int[] box, int at, int other) {
    float apartX = (float) ((box[other] + box[other + 2]) - (box[at] + box[at + 2]));
    float apartY = (float) ((box[other + 1] + box[other + 3]) - (box[at + 1] + box[at + 3]));
    return apartX * dx + apartY * dy > 0;
  }
}
