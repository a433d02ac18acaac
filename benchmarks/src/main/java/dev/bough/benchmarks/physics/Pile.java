package dev.bough.benchmarks.physics;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Workload;
import java.util.Random;

/** Balls dropped into a box 60 m wide, 50 a row. */
@AutoService(Workload.class)
public final class Pile extends PhysicsWorkload {
  private static final int BALLS = 2000;
  private static final float FRICTION = 0.5f;

  public Pile() {
    super("pile", -10, BALLS);
  }

  @Override
  <B> Arena<B> build(Rig<B> rig, Layout layout) {
    Arena<B> arena = new Arena<>(rig);
    Random random = layout.random();
    arena.room(60, 20 + layout.size() / 25f, FRICTION);
    for (int i = 0; i < layout.size(); i++) {
      int row = i / 50;
      float x = 1.1f * (i % 50 - 24.5f) + random.nextFloat(-0.05f, 0.05f);
      arena.add(Thing.ball(0.5f).withSurface(FRICTION, 0), x, 1 + 1.1f * row);
    }
    return arena;
  }

  @Override
  void checkResult(Layout layout, Outcome engine, Outcome peer) {
    // The peers squash a pile, the more the deeper it is.
    requireSameHeight(engine, peer, 0.03 * Math.max(1, layout.size() / (double) BALLS) + 0.01, 0.2);
    if (layout.size() == BALLS) {
      engine.requireBetween("meanHeight", 15.7, 16.2);
    }
  }
}
