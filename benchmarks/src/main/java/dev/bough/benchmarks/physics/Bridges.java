package dev.bough.benchmarks.physics;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Workload;
import java.util.Random;

/** Bridges of 25 pinned planks that swing down into a sag, each with balls dropped on it. */
@AutoService(Workload.class)
public final class Bridges extends PhysicsWorkload {
  private static final int PLANKS = 25;

  /** Each plank spans this much, and its pins are a metre apart, so the pins start as a zigzag. */
  private static final float SPAN = 0.95f;

  public Bridges() {
    super("bridges", -10, 2000);
  }

  @Override
  <B> Arena<B> build(Rig<B> rig, Layout layout) {
    Arena<B> arena = new Arena<>(rig);
    Random random = layout.random();
    float rise = (float) Math.sqrt(1 - SPAN * SPAN);
    for (int bridge = 0; bridge < Math.max(1, layout.size() / PLANKS); bridge++) {
      float left = 30 * bridge;
      B post = rig.add(Thing.wall(0.2f, 0.2f), left - 1, 20, 0, 0);
      B last = post;
      for (int i = 0; i < PLANKS; i++) {
        B plank = arena.add(Thing.box(0.9f, 0.25f), left + SPAN * (i + 0.5f), 20 + rise / 2);
        rig.pin(last, plank, left + SPAN * i, 20 + rise * (i % 2));
        last = plank;
      }
      rig.pin(last, post, left + SPAN * PLANKS, 20 + rise * (PLANKS % 2));
      for (int ball = 0; ball < 3; ball++) {
        arena.add(Thing.ball(0.5f), left + 8 + 3 * ball + random.nextFloat(), 21);
      }
    }
    return arena;
  }

  @Override
  void checkResult(Layout layout, Outcome engine, Outcome peer) {
    requireSameHeight(engine, peer, 0.02, 0);
  }
}
