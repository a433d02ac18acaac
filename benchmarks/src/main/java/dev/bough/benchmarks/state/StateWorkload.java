package dev.bough.benchmarks.state;

import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Timing;
import dev.bough.benchmarks.harness.Workload;
import java.util.List;

/** A workload whose first step must leave the very hash that plain ticks leave. */
abstract class StateWorkload implements Workload {
  private final String name;
  private final List<Integer> sizes;

  StateWorkload(String name, Integer... sizes) {
    this.name = name;
    this.sizes = List.of(sizes);
  }

  abstract Side baseline(Layout layout);

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final List<Integer> sizes() {
    return sizes;
  }

  @Override
  public Timing timing() {
    return Timing.steady(1);
  }

  @Override
  public final List<Peer> peers() {
    return List.of(new Peer("tick", this::baseline));
  }

  @Override
  public final void check(Layout layout, Outcome engine, Outcome peer) {
    engine.requireSameAs(peer, 0);
  }
}
