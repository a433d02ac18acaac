package dev.bough.benchmarks.physics;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Workload;
import java.util.Random;

/** Pyramids of 210 unit boxes on one floor. The size is the number of boxes. */
@AutoService(Workload.class)
public final class Pyramids extends PhysicsWorkload {
  private static final int BASE = 20;
  private static final int BOXES = BASE * (BASE + 1) / 2;

  public Pyramids() {
    super("pyramids", -10, 10 * BOXES);
  }

  @Override
  <B> Arena<B> build(Rig<B> rig, Layout layout) {
    Arena<B> arena = new Arena<>(rig);
    Random random = layout.random();
    int pyramids = Math.max(1, Math.round((float) layout.size() / BOXES));
    arena.room(25 * pyramids + 10, 30, 0.5f);
    for (int pyramid = 0; pyramid < pyramids; pyramid++) {
      float middle = 25 * (pyramid - (pyramids - 1) / 2f) + random.nextFloat(-1, 1);
      for (int row = 0; row < BASE; row++) {
        for (int i = 0; i < BASE - row; i++) {
          arena.add(Thing.box(1, 1), middle + i - (BASE - row - 1) / 2f, 0.5f + row);
        }
      }
    }
    return arena;
  }

  @Override
  void checkResult(Layout layout, Outcome engine, Outcome peer) {
    engine.requireBetween("meanHeight", 6.8, 6.95);
  }
}
