package dev.bough.render;

import dev.bough.core.math.Trig;

/** A wobble that dies away: two pairs of sines whose frequencies do not divide each other. */
final class Shake {
  private float metres;
  private float length;
  private float left;
  private float clock;

  /** Starts anew, unless what is under way is stronger. */
  void start(float newMetres, float seconds) {
    if (newMetres >= reach()) {
      metres = newMetres;
      length = seconds;
      left = seconds;
    }
  }

  /** Lets time pass, and moves an eye's world matrix by the wobble. */
  void apply(float seconds, float[] eye) {
    left = Math.max(0, left - seconds);
    clock = left > 0 ? clock + seconds : 0;
    float reach = reach();
    if (reach > 0) {
      eye[4] += reach * (0.6f * Trig.sin(71 * clock) + 0.4f * Trig.sin(43 * clock + 1));
      eye[5] += reach * (0.6f * Trig.sin(59 * clock + 2) + 0.4f * Trig.sin(83 * clock + 3));
    }
  }

  private float reach() {
    return left > 0 ? metres * (left / length) * (left / length) : 0;
  }
}
