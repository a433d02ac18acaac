package dev.bough.benchmarks.physics;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Workload;
import java.util.Random;

/** Elastic balls with no gravity, 10,000 of them to a room of 300 m by 300 m. */
@AutoService(Workload.class)
public final class Swarm extends PhysicsWorkload {
  private static final float SPACING = 3;
  private static final float SPEED = 5;

  public Swarm() {
    super("swarm", 0, 10_000);
  }

  @Override
  <B> Arena<B> build(Rig<B> rig, Layout layout) {
    Arena<B> arena =
        new Arena<>(rig) {
          @Override
          public Outcome outcome() {
            return super.outcome().with("energyAtStart", energyAtStart(layout));
          }
        };
    int side = (int) Math.ceil(Math.sqrt(layout.size()));
    arena.room(SPACING * side, SPACING * side, 0);
    Random random = layout.random();
    for (int i = 0; i < layout.size(); i++) {
      int row = i / side;
      arena.add(
          Thing.ball(0.4f).withSurface(0, 1),
          SPACING * (i % side - (side - 1) / 2f),
          SPACING * (row + 0.5f),
          random.nextFloat(-SPEED, SPEED),
          random.nextFloat(-SPEED, SPEED));
    }
    return arena;
  }

  @Override
  void checkResult(Layout layout, Outcome engine, Outcome peer) {
    double start = engine.get("energyAtStart");
    double error = Math.max(Math.abs(peer.get("energy") - start), 1e-4 * start);
    engine.requireBetween("energy", start - error, start + error);
  }

  private static double energyAtStart(Layout layout) {
    Random random = layout.random();
    double sum = 0;
    for (int i = 0; i < 2 * layout.size(); i++) {
      float velocity = random.nextFloat(-SPEED, SPEED);
      sum += velocity * velocity;
    }
    return sum / layout.size() / 2;
  }
}
