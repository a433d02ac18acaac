package dev.bough.core.tween;

import dev.bough.core.math.Trig;

/** How a change speeds up and slows down. "In" starts gently, "out" ends gently. */
public enum Ease {
  LINEAR,
  IN_QUAD,
  OUT_QUAD,
  IN_OUT_QUAD,
  IN_CUBIC,
  OUT_CUBIC,
  IN_OUT_CUBIC,
  IN_SINE,
  OUT_SINE,
  IN_OUT_SINE,
  /** Draws back by a tenth before it sets off. */
  IN_BACK,
  /** Overshoots by a tenth and returns. */
  OUT_BACK,
  /** Overshoots and swings about the end, like a spring. */
  OUT_ELASTIC,
  /** Bounces off the end three times. */
  OUT_BOUNCE;

  private static final float OVERSHOOT = 1.70158f;

  /** Returns the progress, exactly 0 at the start and 1 at the end, for a time from 0 to 1. */
  public float apply(float t) {
    if (t <= 0 || t >= 1) {
      return t <= 0 ? 0 : 1;
    }
    return switch (this) {
      case LINEAR -> t;
      case IN_QUAD -> t * t;
      case IN_CUBIC -> t * t * t;
      case IN_SINE -> 1 - Trig.cos(t * Trig.PI / 2);
      case IN_BACK -> t * t * ((OVERSHOOT + 1) * t - OVERSHOOT);
      case OUT_QUAD -> IN_QUAD.reversed(t);
      case OUT_CUBIC -> IN_CUBIC.reversed(t);
      case OUT_SINE -> IN_SINE.reversed(t);
      case OUT_BACK -> IN_BACK.reversed(t);
      case IN_OUT_QUAD -> IN_QUAD.thenReversed(t);
      case IN_OUT_CUBIC -> IN_CUBIC.thenReversed(t);
      case IN_OUT_SINE -> IN_SINE.thenReversed(t);
      case OUT_ELASTIC -> 1 - IN_QUAD.apply(IN_QUAD.apply(1 - t)) * Trig.cos(t * 3 * Trig.TAU);
      case OUT_BOUNCE -> bounce(t);
    };
  }

  private float reversed(float t) {
    return 1 - apply(1 - t);
  }

  private float thenReversed(float t) {
    return t < 0.5f ? apply(2 * t) / 2 : (1 + reversed(2 * t - 1)) / 2;
  }

  // A fall that takes one unit of time, then arcs that last 1, 1/2 and 1/4 of it.
  private static float bounce(float t) {
    float time = t * 2.75f;
    float top = 0;
    float halfArc = 1;
    while (time > top + halfArc && halfArc > 0.2f) {
      top += 1.5f * halfArc;
      halfArc /= 2;
    }
    return 1 - halfArc * halfArc + (time - top) * (time - top);
  }
}
