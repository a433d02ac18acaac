package dev.bough.benchmarks.harness;

/**
 * How a workload is timed.
 *
 * @param restarts whether each sample starts from a newly built side
 * @param steps after how many steps the outcome is read
 */
public record Timing(boolean restarts, int steps) {
  /**
   * For frames that all cost the same: the outcome is read after some steps, then more are timed.
   */
  public static Timing steady(int stepsBeforeOutcome) {
    return new Timing(false, stepsBeforeOutcome);
  }

  /** For work that changes as it goes: times this many steps from a fresh start, repeatedly. */
  public static Timing fromStart(int steps) {
    return new Timing(true, steps);
  }
}
