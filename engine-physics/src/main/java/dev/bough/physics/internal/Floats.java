package dev.bough.physics.internal;

import dev.bough.core.math.Trig;

/**
 * Minimum and maximum for hot loops. {@link Math#max(float, float)} pays for its handling of NaN
 * and negative zero, and a branch on contact data is mispredicted too often.
 */
final class Floats {
  private static final float SMALL_TURN_SQUARED = 0.04f;

  private Floats() {}

  /** Returns max(x, 0), exactly. */
  static float positive(float x) {
    return 0.5f * (x + Math.abs(x));
  }

  /** Returns x held within ±limit, to the precision of the larger of the two. */
  static float within(float x, float limit) {
    return 0.5f * (Math.abs(x + limit) - Math.abs(x - limit));
  }

  static float clamp(float x, float low, float high) {
    return x < low ? low : x > high ? high : x;
  }

  static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }

  /** Returns the cosine of a turn within a step. Nearly all are small enough for a short series. */
  static float cosOfTurn(float turn) {
    float squared = turn * turn;
    return squared < SMALL_TURN_SQUARED
        ? 1 - squared * (0.5f - squared * (1f / 24))
        : Trig.cos(turn);
  }

  static float sinOfTurn(float turn) {
    float squared = turn * turn;
    return squared < SMALL_TURN_SQUARED
        ? turn * (1 - squared * (1f / 6 - squared * (1f / 120)))
        : Trig.sin(turn);
  }

  /** Returns 1 / x, or 0 for an x of 0: the mass of a constraint that nothing can satisfy. */
  static float inverse(float x) {
    return x > 0 ? 1 / x : 0;
  }
}
