package dev.bough.benchmarks.tree;

import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Pass;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Timing;
import dev.bough.benchmarks.harness.Workload;
import java.util.BitSet;
import java.util.List;

/** World transforms in a four-way tree, some of whose nodes turn. */
abstract class TreeWorkload implements Workload {
  /** Returns the numbers of the nodes that turn. */
  abstract BitSet turning(Layout layout);

  Pass pass() {
    return Pass.QUERY;
  }

  @Override
  public List<Integer> sizes() {
    return List.of(100_000, 1_000_000);
  }

  @Override
  public Timing timing() {
    return Timing.steady(20);
  }

  @Override
  public Side engine(Layout layout) {
    return new TreeSide(new BoughHierarchy(layout.size(), pass()), layout, turning(layout));
  }

  @Override
  public List<Peer> peers() {
    return List.of(
        new Peer(
            "artemis",
            layout -> new TreeSide(new ArtemisHierarchy(layout.size()), layout, turning(layout))));
  }

  // The peer's sine table errs by up to 0.0006 on each of some ten levels. A node that failed to
  // turn would be at least 0.16 out.
  @Override
  public void check(Layout layout, Outcome engine, Outcome peer) {
    engine.requireMatching("tips", peer, 0.04, 0);
  }
}
