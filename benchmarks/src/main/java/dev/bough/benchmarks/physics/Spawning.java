package dev.bough.benchmarks.physics;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Workload;
import java.util.Random;

/** Falling balls and boxes, of which the oldest fiftieth is despawned and replaced each step. */
@AutoService(Workload.class)
public final class Spawning extends PhysicsWorkload {
  private static final int LIFETIME = 50;

  public Spawning() {
    super("spawning", -10, 2000);
  }

  @Override
  <B> Arena<B> build(Rig<B> rig, Layout layout) {
    Random random = layout.random();
    int perStep = Math.max(1, layout.size() / LIFETIME);
    float width = 60 * perStep;
    Arena<B> arena =
        new Arena<>(rig) {
          private int oldest;

          @Override
          public void step() {
            for (int i = 0; i < perStep; i++) {
              Thing thing = i % 2 == 0 ? Thing.ball(0.4f) : Thing.box(0.8f, 0.8f);
              B body = rig.add(thing, (width - 2) * (random.nextFloat() - 0.5f), 2, 0, 0);
              if (bodies.size() < perStep * LIFETIME) {
                bodies.add(body);
              } else {
                rig.remove(bodies.set(oldest, body));
                oldest = (oldest + 1) % bodies.size();
              }
            }
            super.step();
          }
        };
    arena.room(width, 20, 0.5f);
    return arena;
  }

  @Override
  void checkResult(Layout layout, Outcome engine, Outcome peer) {
    requireSameHeight(engine, peer, 0, 0.15);
  }
}
