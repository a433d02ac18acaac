package dev.bough.benchmarks.harness;

/** One engine's version of a workload. Building it is not timed. */
public interface Side extends AutoCloseable {
  /** The seconds that one step covers. */
  float DT = 1 / 60f;

  /** Does one frame's work. This is all that is timed. */
  void step();

  /** Describes what the steps so far led to, for {@link Workload#check}. */
  Outcome outcome();

  @Override
  default void close() {}
}
