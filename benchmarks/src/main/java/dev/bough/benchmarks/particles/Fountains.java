package dev.bough.benchmarks.particles;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import java.util.List;

/** Fountains of a thousand particles each, from the emitters to a filled buffer. */
@AutoService(Workload.class)
public final class Fountains implements Workload {
  static final float VIEW_WIDTH = 80;
  static final float VIEW_HEIGHT = 45;
  static final float RATE = 500;
  static final float MIN_LIFE = 1.5f;
  static final float MAX_LIFE = 2.5f;
  static final float MEAN_LIFE = (MIN_LIFE + MAX_LIFE) / 2;
  static final float MIN_SPEED = 6;
  static final float MAX_SPEED = 10;
  static final float SPREAD_DEGREES = 60;
  static final float SPIN_DEGREES = 180;
  static final float GRAVITY = -4;
  static final float FIRST_SIZE = 0.5f;
  static final float LAST_SIZE = 0.1f;

  /** The steps after which as many die as are born. */
  static final int STEPS_TO_FILL = 180;

  /** Returns the x of each fountain. All stand at y = 0. */
  static double[] places(Layout layout) {
    int count = Math.max(1, Math.round(layout.size() / (RATE * MEAN_LIFE)));
    return layout.random().doubles(count, -VIEW_WIDTH / 3, VIEW_WIDTH / 3).toArray();
  }

  @Override
  public String name() {
    return "particles";
  }

  @Override
  public List<Integer> sizes() {
    return List.of(100_000);
  }

  @Override
  public Side engine(Layout layout) {
    return new BoughFountains(layout);
  }

  @Override
  public List<Peer> peers() {
    return List.of(new Peer("libgdx", GdxFountains::new));
  }

  // The sides have random sources of their own, so a small run's means differ by more.
  @Override
  public void check(Layout layout, Outcome engine, Outcome peer) {
    double chance = 3 / Math.sqrt(peer.get("buffered"));
    for (String figure : List.of("buffered", "size", "alpha")) {
      engine.requireClose(figure, peer, Math.max(0.03, chance));
    }
    engine.requireClose("height", peer, Math.max(0.06, chance));
  }
}
