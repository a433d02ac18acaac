package dev.bough.benchmarks.harness;

/** Says that a side's outcome is wrong, so that its time means nothing. */
public final class Mismatch extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a message that names the figure and both values. */
  public Mismatch(String message) {
    super(message);
  }
}
