package dev.bough.benchmarks.harness;

/** The ways in which a game on Bough can go through its Transforms. */
public enum Pass {
  QUERY,
  PARALLEL_QUERY,
  COLUMNS
}
