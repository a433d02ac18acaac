package dev.bough.core.internal;

/** Counting time down in ticks, whose length is a rounded float. */
public final class Durations {
  private Durations() {}

  /** Returns whether the time left is none, or mere rounding: 1 s is then exactly 60 ticks. */
  public static boolean isOver(double secondsLeft, float tickSeconds) {
    return secondsLeft <= tickSeconds / 100;
  }
}
