package dev.bough.physics.internal;

import dev.bough.core.math.Trig;

/** A damped spring, as the three factors that make a rigid constraint behave like it. */
final class Softness {
  /** The speed of correction for each unit of error. */
  float rate;

  /** The share of the rigid impulse to apply. */
  float strength;

  /** The share of the impulse so far to give back. */
  float leak;

  void set(float hertz, float dampingRatio, float h) {
    float omega = Trig.TAU * hertz;
    float damping = 2 * dampingRatio + h * omega;
    float stiffness = h * omega * damping;
    rate = omega / damping;
    leak = 1 / (1 + stiffness);
    strength = stiffness * leak;
  }
}
