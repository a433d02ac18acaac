package dev.bough.benchmarks.harness;

/** The loop that the workloads on columns share. */
public final class Advance {
  private Advance() {}

  /** Adds one step of each rate to its value. */
  public static void by(float[] rates, float[] values, int rows) {
    for (int row = 0; row < rows; row++) {
      values[row] += rates[row] * Side.DT;
    }
  }
}
