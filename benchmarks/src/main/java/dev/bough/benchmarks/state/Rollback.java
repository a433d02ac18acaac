package dev.bough.benchmarks.state;

import com.artemis.Component;
import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Snapshot;
import dev.bough.core.scene.TransformSystem;
import dev.bough.core.state.Stateful;
import dev.bough.physics.Body;
import dev.bough.physics.PhysicsSystem;
import java.util.ArrayDeque;

/** Takes a game back eight ticks, across spawns and despawns, and runs them again. */
@AutoService(Workload.class)
public final class Rollback extends StateWorkload {
  private static final int TICKS = 8;

  public Rollback() {
    super("rollback", 200);
  }

  @Override
  public Side engine(Layout layout) {
    return new Replaying(game(layout));
  }

  @Override
  Side baseline(Layout layout) {
    return new Ticking(game(layout), TICKS);
  }

  private static Scene game(Layout layout) {
    PhysicsSystem physics = new PhysicsSystem(0, -10);
    Scene scene =
        Scene.builder()
            .seed(layout.seed())
            .fixed(new Hopper(layout.size()), physics, new TransformSystem())
            .build();
    scene.spawn().add(Body.fixed().chain(-15, 100, -15, 0, 15, 0, 15, 100));
    physics.onContactBegin(Crate.class, Crate.class, (a, b) -> a.knocks++);
    new Ticking(scene, 4 * layout.size()).step();
    return scene;
  }

  private static final class Crate extends Component {
    @SuppressWarnings("UnusedVariable") // The hash reads it.
    int knocks;
  }

  /** Every other tick, drops a box or a ball and takes the oldest away. */
  private static final class Hopper extends SceneSystem implements Stateful {
    private final ArrayDeque<Node> crates = new ArrayDeque<>();
    private final int most;

    Hopper(int most) {
      this.most = most;
    }

    @Override
    protected void update() {
      if (scene().ticks() % 2 == 0) {
        Body body = Body.dynamic();
        body = scene().random().nextBoolean() ? body.box(0.9f, 0.9f) : body.circle(0.5f);
        float x = scene().random().nextFloat(-14, 14);
        crates.add(scene().spawn().at(x, 15).add(body).add(new Crate()));
        if (crates.size() > most) {
          crates.remove().despawn();
        }
      }
    }
  }

  private static final class Replaying extends Ticking {
    private final Snapshot start;

    Replaying(Scene scene) {
      super(scene, TICKS);
      start = scene.snapshot();
      super.step();
    }

    @Override
    public void step() {
      scene.restore(start);
      super.step();
    }
  }
}
