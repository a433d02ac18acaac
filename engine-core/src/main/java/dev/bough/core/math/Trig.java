package dev.bough.core.math;

/**
 * Trigonometry in radians with the same result on every JVM, which {@link Math#sin} does not
 * promise. Sine and cosine are within 2e-7 of the true value for angles up to a million.
 */
public final class Trig {
  /** Half a turn. */
  public static final float PI = (float) Math.PI;

  /** A whole turn. */
  public static final float TAU = (float) (2 * Math.PI);

  private static final int STEPS = 1024;
  private static final double STEP = 2 * Math.PI / STEPS;
  private static final float[] TABLE = table();

  private Trig() {}

  /** Returns the sine of an angle. */
  public static float sin(float angle) {
    return sine(angle, 0);
  }

  /** Returns the cosine of an angle. */
  public static float cos(float angle) {
    return sine(angle, STEPS / 4);
  }

  /** Returns the direction of the vector (x, y), from -π to π. */
  public static float atan2(float y, float x) {
    return (float) StrictMath.atan2(y, x);
  }

  /** Returns the same direction as an angle from -π to π. */
  public static float wrap(float angle) {
    return (float) (angle - 2 * Math.PI * Math.rint(angle / (2 * Math.PI)));
  }

  // The nearest table entry plus two Taylor terms. It has no branch, and the JIT shares the range
  // reduction between a sine and a cosine of one angle.
  private static float sine(float angle, int shift) {
    double nearest = Math.rint(angle * (1 / STEP));
    float rest = (float) (angle - nearest * STEP);
    // Adding 1.5 * 2^52 leaves a whole number in the low bits, more cheaply than a checked cast.
    int step = (int) Double.doubleToRawLongBits(nearest + 0x1.8p52) + shift;
    float sin = TABLE[step & (TABLE.length - 1)];
    float cos = TABLE[(step + STEPS / 4) & (TABLE.length - 1)];
    return sin + rest * (cos - 0.5f * rest * sin);
  }

  private static float[] table() {
    float[] table = new float[STEPS];
    for (int i = 1; i < STEPS / 2; i++) {
      table[i] = (float) StrictMath.sin(i * STEP);
      table[STEPS - i] = -table[i];
    }
    return table;
  }
}
