package dev.bough.benchmarks.state;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.Snapshot;
import dev.bough.core.scene.TransformSystem;
import dev.bough.physics.Body;
import dev.bough.physics.PhysicsSystem;
import java.util.Random;

/** Takes a snapshot of a pile of awake balls and restores another, a tick apart. */
@AutoService(Workload.class)
public final class Snapshots extends StateWorkload {
  public Snapshots() {
    super("snapshot", 2000);
  }

  @Override
  public Side engine(Layout layout) {
    return new Swapping(pile(layout));
  }

  @Override
  Side baseline(Layout layout) {
    return new Ticking(pile(layout), 1);
  }

  private static Scene pile(Layout layout) {
    Scene scene = Scene.builder().fixed(new PhysicsSystem(0, -10), new TransformSystem()).build();
    float height = 20 + layout.size() / 25f;
    scene.spawn().add(Body.fixed().chain(-30, height, -30, 0, 30, 0, 30, height));
    Random random = layout.random();
    for (int i = 0; i < layout.size(); i++) {
      int row = i / 50;
      float x = 1.1f * (i % 50 - 24.5f) + random.nextFloat(-0.05f, 0.05f);
      scene.spawn().at(x, 1 + 1.1f * row).add(Body.dynamic().circle(0.5f).canSleep(false));
    }
    new Ticking(scene, 300).step();
    return scene;
  }

  private static final class Swapping extends Ticking {
    private Snapshot other;

    Swapping(Scene scene) {
      super(scene, 0);
      Snapshot start = scene.snapshot();
      scene.tick();
      other = scene.snapshot();
      scene.restore(start);
    }

    @Override
    public void step() {
      Snapshot present = scene.snapshot();
      scene.restore(other);
      other = present;
    }
  }
}
