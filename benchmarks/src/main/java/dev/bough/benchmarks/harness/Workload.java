package dev.bough.benchmarks.harness;

import java.util.List;

/** A job that Bough and its peers all do. It gives one row per size and peer. */
public interface Workload {
  /** Returns the name used on the command line and in the {@code workload} column. */
  String name();

  /** Returns the sizes to run, before {@code --scale}. */
  List<Integer> sizes();

  /** Builds Bough's side. */
  Side engine(Layout layout);

  /** Returns what Bough is compared with. */
  List<Peer> peers();

  /** Returns how the sides are timed. */
  default Timing timing() {
    return Timing.steady(10);
  }

  /** Returns options for every side's JVM. */
  default List<String> jvmOptions(Layout layout) {
    return List.of();
  }

  /**
   * Checks that two sides did the same work: by default, that every figure agrees to one part in
   * ten thousand.
   *
   * @throws Mismatch if they did not
   */
  default void check(Layout layout, Outcome engine, Outcome peer) {
    engine.requireSameAs(peer, 1e-4);
  }
}
