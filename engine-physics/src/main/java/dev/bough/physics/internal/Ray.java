package dev.bough.physics.internal;

/** A segment from (x, y) to (x + dx, y + dy), perhaps carrying a box, for searching a tree. */
final class Ray {
  float x;
  float y;
  float dx;
  float dy;
  private float halfWidth;
  private float halfHeight;

  void set(float x, float y, float dx, float dy, float halfWidth, float halfHeight) {
    this.x = x;
    this.y = y;
    this.dx = dx;
    this.dy = dy;
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
  }

  /** Tests the first part of the ray against a box on three axes, with all lengths doubled. */
  boolean crosses(float[] box, int at, float reach) {
    float width = box[at + 2] - box[at] + 2 * halfWidth;
    float height = box[at + 3] - box[at + 1] + 2 * halfHeight;
    float spanX = reach * dx;
    float spanY = reach * dy;
    float offsetX = (box[at] - x) + (box[at + 2] - x);
    float offsetY = (box[at + 1] - y) + (box[at + 3] - y);
    float across = width * Math.abs(dy) + height * Math.abs(dx);
    return (Float.floatToRawIntBits(width + Math.abs(spanX) - Math.abs(offsetX - spanX))
            | Float.floatToRawIntBits(height + Math.abs(spanY) - Math.abs(offsetY - spanY))
            | Float.floatToRawIntBits(across - Math.abs(offsetX * dy - offsetY * dx)))
        >= 0;
  }

  /** Returns a number that grows with how far along the ray a box's centre lies. */
  float along(float[] box, int at) {
    return (box[at] + box[at + 2]) * dx + (box[at + 1] + box[at + 3]) * dy;
  }
}
