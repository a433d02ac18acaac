package dev.bough.benchmarks.physics;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Workload;

/** One dynamic slab, half as wide as the room, that comes down on a heap of small bodies. */
@AutoService(Workload.class)
public final class Giant extends PhysicsWorkload {
  private static final int ROWS = 5;

  public Giant() {
    super("giant", -10, 2000);
  }

  @Override
  <B> Arena<B> build(Rig<B> rig, Layout layout) {
    Arena<B> arena = Heap.heap(rig, layout, ROWS);
    arena.add(Thing.box(Math.max(1, 0.75f * layout.size() / ROWS), 10), 0, 2 * ROWS + 6);
    return arena;
  }

  @Override
  void checkResult(Layout layout, Outcome engine, Outcome peer) {
    requireSameHeight(engine, peer, 0.03, 0.4);
  }
}
