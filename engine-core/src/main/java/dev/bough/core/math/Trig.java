package dev.bough.core.math;

/**
 * Trigonometry in radians with the same result on every JVM, which {@link Math#sin} does not
 * promise. Sine and cosine are within 1e-6 of the true value.
 */
public final class Trig {
  /** Half a turn. */
  public static final float PI = (float) Math.PI;

  /** A whole turn. */
  public static final float TAU = (float) (2 * Math.PI);

  /** The largest angle, 64 turns, that {@link #bounded} leaves as it is. */
  public static final float BOUND = 64 * TAU;

  private Trig() {}

  /** Returns the sine of an angle. */
  public static float sin(float angle) {
    return sinWithinHalfATurn(reduce(bounded(angle)));
  }

  /** Returns the cosine of an angle. */
  public static float cos(float angle) {
    return cosWithinHalfATurn(reduce(bounded(angle)));
  }

  /**
   * Writes the sines and cosines of the first angles of an array, with the same results as one at a
   * time and about ten times as fast. The angles must be {@link #bounded}.
   */
  public static void sinCos(float[] angles, float[] sines, float[] cosines, int count) {
    // Three loops, because the JIT vectorises only small ones.
    for (int i = 0; i < count; i++) {
      cosines[i] = reduce(angles[i]);
    }
    for (int i = 0; i < count; i++) {
      sines[i] = sinWithinHalfATurn(cosines[i]);
    }
    for (int i = 0; i < count; i++) {
      cosines[i] = cosWithinHalfATurn(cosines[i]);
    }
  }

  /** Returns the direction of the vector (x, y), from -π to π. */
  public static float atan2(float y, float x) {
    return (float) StrictMath.atan2(y, x);
  }

  /** Returns the same direction as an angle from -π to π. */
  public static float wrap(float angle) {
    if (Math.abs(angle) <= BOUND) {
      return reduce(angle);
    }
    return Math.abs(angle) < 0x1p24f // The exact remainder is far slower.
        ? (float) (angle - Math.rint(angle * (0.5 / Math.PI)) * (2 * Math.PI))
        : (float) StrictMath.IEEEremainder(angle, 2 * Math.PI);
  }

  /** Returns an angle as it is up to {@link #BOUND}, and wrapped past that to keep it precise. */
  public static float bounded(float angle) {
    return Math.abs(angle) <= BOUND ? angle : wrap(angle);
  }

  // Adding and subtracting 1.5 * 2^23 rounds to a whole number. 2π is split into a part whose
  // multiples are exact and the rest.
  private static float reduce(float angle) {
    float turns = (angle * (1 / TAU) + 0x1.8p23f) - 0x1.8p23f;
    return (angle - turns * 6.28125f) - turns * (float) (2 * Math.PI - 6.28125);
  }

  // Least-squares fits on Chebyshev nodes, grouped so that the steps do not wait on each other.
  private static float sinWithinHalfATurn(float x) {
    float z = x * x;
    float zz = z * z;
    float low = -1.666661e-1f + z * 8.332666e-3f;
    float high = (-1.981396e-4f + z * 2.704621e-6f) + zz * -2.0530502e-8f;
    return x + (x * z) * (low + zz * high);
  }

  private static float cosWithinHalfATurn(float x) {
    float z = x * x;
    float zz = z * z;
    float low = 4.1666515e-2f + z * -1.3887892e-3f;
    float high = (2.477136e-5f + z * -2.7090994e-7f) + zz * 1.7282389e-9f;
    return (1 + z * -4.999999e-1f) + zz * (low + zz * high);
  }
}
