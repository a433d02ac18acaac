package dev.bough.benchmarks.physics;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Workload;
import java.util.Random;

/** Boxes that have gone to sleep, 100 to a floor. */
@AutoService(Workload.class)
public final class Asleep extends PhysicsWorkload {
  private static final int A_FLOOR = 100;

  public Asleep() {
    super("asleep", -10, 10_000);
  }

  @Override
  <B> Arena<B> build(Rig<B> rig, Layout layout) {
    Arena<B> arena = new Arena<>(rig);
    Random random = layout.random();
    for (int i = 0; i < layout.size(); i++) {
      int floor = i / A_FLOOR;
      if (i % A_FLOOR == 0) {
        rig.add(Thing.wall(2 * A_FLOOR, 1), A_FLOOR, 4 * floor - 0.5f, 0, 0);
      }
      arena.add(
          Thing.box(1, 1), 2 * (i % A_FLOOR) + random.nextFloat(0.7f, 1.3f), 4 * floor + 0.51f);
    }
    for (int step = 0; step < 45; step++) {
      rig.step();
    }
    return arena;
  }

  @Override
  void checkResult(Layout layout, Outcome engine, Outcome peer) {
    engine.requireBetween("awake", 0, 0);
    peer.requireBetween("awake", 0, 0);
    requireSameHeight(engine, peer, 0, 0.02);
  }
}
