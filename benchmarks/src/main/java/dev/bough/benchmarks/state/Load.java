package dev.bough.benchmarks.state;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Timing;
import dev.bough.benchmarks.harness.Workload;
import dev.bough.core.scene.Scene;

/** Loads a large scene from a file, into an empty one. */
@AutoService(Workload.class)
public final class Load extends StateWorkload {
  public Load() {
    super("load", 100_000, 1_000_000);
  }

  @Override
  public Timing timing() {
    return Timing.fromStart(1);
  }

  @Override
  public Side engine(Layout layout) {
    Herds herds = new Herds(Herds.full(layout));
    herds.save();
    herds.scene.close();
    return new Side() {
      private Scene loaded = Herds.empty();

      @Override
      public void step() {
        loaded = Herds.empty();
        herds.loadInto(loaded);
      }

      @Override
      public Outcome outcome() {
        loaded.tick();
        return Ticking.hashOf(loaded);
      }

      @Override
      public void close() {
        loaded.close();
        herds.close();
      }
    };
  }

  @Override
  Side baseline(Layout layout) {
    return new Ticking(Herds.full(layout), 1);
  }
}
