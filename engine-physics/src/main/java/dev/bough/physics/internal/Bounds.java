package dev.bough.physics.internal;

/** An axis-aligned box, reused as scratch space. */
public final class Bounds {
  /** How many of the trees' units make a metre. */
  static final int UNITS = 128;

  /** Units are held within this, about 4,000 km, so that no perimeter overflows. */
  private static final int MOST_UNITS = (1 << 29) - 2;

  float minX;
  float minY;
  float maxX;
  float maxY;

  void set(float minX, float minY, float maxX, float maxY) {
    this.minX = minX;
    this.minY = minY;
    this.maxX = maxX;
    this.maxY = maxY;
  }

  /** Reads the four floats at an offset. */
  void set(float[] from, int at) {
    set(from[at], from[at + 1], from[at + 2], from[at + 3]);
  }

  void store(float[] to, int at) {
    to[at] = minX;
    to[at + 1] = minY;
    to[at + 2] = maxX;
    to[at + 3] = maxY;
  }

  /** Writes the box in whole units, rounded outwards. */
  void storeUnits(int[] to, int at) {
    to[at] = units(minX) - 1;
    to[at + 1] = units(minY) - 1;
    to[at + 2] = units(maxX) + 1;
    to[at + 3] = units(maxY) + 1;
  }

  private static int units(float metres) {
    return Math.max(-MOST_UNITS, Math.min(MOST_UNITS, (int) (UNITS * metres)));
  }

  void include(float x, float y) {
    set(Math.min(minX, x), Math.min(minY, y), Math.max(maxX, x), Math.max(maxY, y));
  }

  void grow(float margin) {
    set(minX - margin, minY - margin, maxX + margin, maxY + margin);
  }

  /** Grows to cover itself moved by (dx, dy). */
  void sweep(float dx, float dy) {
    minX -= Floats.positive(-dx);
    minY -= Floats.positive(-dy);
    maxX += Floats.positive(dx);
    maxY += Floats.positive(dy);
  }

  boolean isInside(float[] box, int at) {
    return (Float.floatToRawIntBits(minX - box[at])
            | Float.floatToRawIntBits(minY - box[at + 1])
            | Float.floatToRawIntBits(box[at + 2] - maxX)
            | Float.floatToRawIntBits(box[at + 3] - maxY))
        >= 0;
  }

  boolean overlaps(float[] box, int at) {
    return (Float.floatToRawIntBits(box[at + 2] - minX)
            | Float.floatToRawIntBits(box[at + 3] - minY)
            | Float.floatToRawIntBits(maxX - box[at])
            | Float.floatToRawIntBits(maxY - box[at + 1]))
        >= 0;
  }
}
