package dev.bough.physics.internal;

/** The lengths, speeds and times that the step is tuned to, in metres, radians and seconds. */
public final class Tolerances {
  /** Distances below this do not matter. */
  public static final float SLOP = 0.005f;

  /** Shapes this close get a contact point already, so that resting contacts do not flicker. */
  static final float MARGIN = 4 * SLOP;

  /** The greatest speed, in metres or radians a second. */
  public static final float MAX_SPEED = 400;

  /** A body that stays below this speed for {@link #SLEEP_DELAY} may sleep. */
  static final float SLEEP_SPEED = 0.05f;

  static final float SLEEP_DELAY = 0.5f;

  /** Sub-steps a second, whatever the tick rate. */
  static final float SUB_STEP_RATE = 240;

  private Tolerances() {}
}
