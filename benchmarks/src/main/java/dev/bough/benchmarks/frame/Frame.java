package dev.bough.benchmarks.frame;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Timing;
import dev.bough.benchmarks.harness.Workload;
import java.util.List;

/** The CPU time of a whole game frame. Its size is the number of scenery sprites. */
@AutoService(Workload.class)
public final class Frame implements Workload {
  @Override
  public String name() {
    return "frame";
  }

  @Override
  public List<Integer> sizes() {
    return List.of(50_000);
  }

  @Override
  public Timing timing() {
    return Timing.steady(4 * Field.LIFETIME);
  }

  @Override
  public Side engine(Layout layout) {
    return new OrchardSide(BoughOrchard::new, layout);
  }

  @Override
  public List<Peer> peers() {
    return List.of(new Peer("libgdx", layout -> new OrchardSide(GdxOrchard::new, layout)));
  }

  // Two solvers never send each fruit the same way, so those figures are compared in total, with
  // more slack where there are few fruit to average over.
  @Override
  public void check(Layout layout, Outcome engine, Outcome peer) {
    double slack = 1 / Math.sqrt(Field.of(layout.size()).fruit());
    engine.requireMatching("scenery", peer, 0.01, 0);
    engine.requireClose("buffered", peer, 0.05);
    engine.requireClose("meanFall", peer, 0.02 + slack);
    // Bough can report a hit one tick later, by when the oldest fruit are gone.
    engine.requireClose("score", peer, 0.06 + slack);
  }
}
