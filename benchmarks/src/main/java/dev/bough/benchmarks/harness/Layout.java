package dev.bough.benchmarks.harness;

import java.util.Random;

/**
 * What every side of a row is built from.
 *
 * @param size how many things the workload has, with {@code --scale} already applied
 * @param seed what places them
 */
public record Layout(int size, long seed) {
  /** Returns a new random source, which gives every side the same numbers. */
  public Random random() {
    return new Random(seed);
  }
}
