package dev.bough.benchmarks.state;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Timing;
import dev.bough.benchmarks.harness.Workload;
import dev.bough.core.scene.Scene;

/** Saves a large scene to a file. */
@AutoService(Workload.class)
public final class Save extends StateWorkload {
  public Save() {
    super("save", 100_000, 1_000_000);
  }

  @Override
  public Timing timing() {
    return Timing.fromStart(1);
  }

  @Override
  public Side engine(Layout layout) {
    Herds herds = new Herds(Herds.full(layout));
    return new Side() {
      @Override
      public void step() {
        herds.save();
      }

      @Override
      public Outcome outcome() {
        try (Scene loaded = Herds.empty()) {
          herds.loadInto(loaded);
          loaded.tick();
          return Ticking.hashOf(loaded);
        }
      }

      @Override
      public void close() {
        herds.close();
      }
    };
  }

  @Override
  Side baseline(Layout layout) {
    return new Ticking(Herds.full(layout), 1);
  }
}
