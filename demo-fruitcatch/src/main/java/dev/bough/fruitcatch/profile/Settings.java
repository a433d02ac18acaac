package dev.bough.fruitcatch.profile;

import static org.joml.Math.clamp;

import dev.bough.core.input.SavedBindings;
import java.util.Objects;

/** What the options screen sets. Volumes run from 0 to 1. */
record Settings(float music, float effects, SavedBindings controls) {
  static final Settings DEFAULTS = new Settings(0.6f, 0.8f, SavedBindings.DEFAULTS);

  Settings {
    music = clamp(0, 1, music);
    effects = clamp(0, 1, effects);
    Objects.requireNonNull(controls, "controls");
  }
}
