package dev.bough.benchmarks.physics;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Workload;
import java.util.Random;

/**
 * Balls and boxes that fall five deep into a room as wide as they need: a small game and a vast
 * one.
 */
@AutoService(Workload.class)
public final class Heap extends PhysicsWorkload {
  public Heap() {
    super("heap", -10, 50, 20_000);
  }

  @Override
  <B> Arena<B> build(Rig<B> rig, Layout layout) {
    return heap(rig, layout, 5);
  }

  /** Fills a room with rows of bodies. */
  static <B> Arena<B> heap(Rig<B> rig, Layout layout, int rows) {
    Arena<B> arena = new Arena<>(rig);
    Random random = layout.random();
    int columns = Math.max(1, layout.size() / rows);
    arena.room(1.5f * columns + 1, 400, 0.5f);
    for (int i = 0; i < layout.size(); i++) {
      int row = i / columns;
      float x = 1.5f * (i % columns - (columns - 1) / 2f) + random.nextFloat(-0.25f, 0.25f);
      arena.add(random.nextBoolean() ? Thing.ball(0.5f) : Thing.box(0.9f, 0.9f), x, 1 + 1.5f * row);
    }
    return arena;
  }

  @Override
  void checkResult(Layout layout, Outcome engine, Outcome peer) {
    requireSameHeight(engine, peer, 0.03, 0.4);
  }
}
