package dev.bough.benchmarks.run;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Timing;
import dev.bough.benchmarks.harness.Workload;
import java.util.List;

/** A workload for testing the command line: each step adds to a sum and allocates an array. */
@AutoService(Workload.class)
public final class Counting implements Workload {
  @Override
  public String name() {
    return "counting";
  }

  @Override
  public List<Integer> sizes() {
    return List.of(400);
  }

  @Override
  public Timing timing() {
    return Timing.fromStart(30);
  }

  @Override
  public Side engine(Layout layout) {
    return new Counter(layout, 1);
  }

  @Override
  public List<Peer> peers() {
    return List.of(
        new Peer("honest", layout -> new Counter(layout, 1)),
        new Peer("lazy", layout -> new Counter(layout, 0)),
        new Peer(
            "broken",
            layout -> {
              throw new IllegalStateException("no such library");
            }));
  }

  private static final class Counter implements Side {
    private final Layout layout;
    private final int effort;
    private byte[] garbage = {};
    private long sum;

    Counter(Layout layout, int effort) {
      this.layout = layout;
      this.effort = effort;
    }

    @Override
    public void step() {
      garbage = new byte[layout.size()];
      sum += effort * layout.seed();
    }

    @Override
    public Outcome outcome() {
      return new Outcome().with("sum", (double) sum).with("length", garbage.length);
    }
  }
}
