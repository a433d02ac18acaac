package dev.bough.core.audio;

/** Checks on the numbers that shape a sound. */
final class Ranges {
  private Ranges() {}

  static float volume(float volume, Object owner) {
    return within(volume, 0, 1, "volume", owner);
  }

  static float pitch(float pitch, Object owner) {
    return within(pitch, 0.125f, 4, "pitch", owner);
  }

  static float pan(float pan, Object owner) {
    return within(pan, -1, 1, "pan", owner);
  }

  private static float within(float value, float least, float most, String what, Object owner) {
    if (!(value >= least && value <= most)) {
      throw new IllegalArgumentException(
          "Cannot set the %s of %s to %s: it must be from %s to %s."
              .formatted(what, owner, value, least, most));
    }
    return value;
  }
}
