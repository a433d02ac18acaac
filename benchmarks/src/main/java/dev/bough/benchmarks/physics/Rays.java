package dev.bough.benchmarks.physics;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Workload;
import java.util.Random;

/** A step of 2,000 closest-hit rays, 28 to 40 m long, among scattered fixed boxes and balls. */
@AutoService(Workload.class)
public final class Rays extends PhysicsWorkload {
  private static final int RAYS = 2000;
  private static final float REACH = 28;

  public Rays() {
    super("rays", 0, 5000);
  }

  @Override
  <B> Arena<B> build(Rig<B> rig, Layout layout) {
    Random random = layout.random();
    float side = 5 * (float) Math.sqrt(layout.size());
    Arena<B> arena =
        new Arena<>(rig) {
          private double fractions;

          @Override
          public void step() {
            super.step();
            for (int i = 0; i < RAYS; i++) {
              float x = side * random.nextFloat();
              float y = side * random.nextFloat();
              float lean = 2 * REACH * random.nextFloat() - REACH;
              float ahead = i % 2 == 0 ? REACH : -REACH;
              fractions +=
                  rig.raycast(x, y, x + (i % 4 < 2 ? lean : ahead), y + (i % 4 < 2 ? ahead : lean));
            }
          }

          @Override
          public Outcome outcome() {
            return super.outcome().with("fractions", fractions);
          }
        };
    Thing ball = new Thing(false, 0.6f, 0, 0, 0, 0);
    for (int i = 0; i < layout.size(); i++) {
      arena.add(
          i % 2 == 0 ? ball : Thing.wall(1, 1), random.nextFloat(side), random.nextFloat(1, side));
    }
    return arena;
  }

  @Override
  void checkResult(Layout layout, Outcome engine, Outcome peer) {
    engine.requireClose("fractions", peer, 1e-4);
  }
}
