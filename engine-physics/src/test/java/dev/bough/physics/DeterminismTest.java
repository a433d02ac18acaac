package dev.bough.physics;

import static dev.bough.physics.Lab.DT;
import static dev.bough.physics.Lab.angle;
import static dev.bough.physics.Lab.x;
import static dev.bough.physics.Lab.y;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.physics.internal.Bodies;
import dev.bough.physics.internal.IdSet;
import dev.bough.physics.internal.Observer;
import dev.bough.physics.internal.Simulation;
import dev.bough.physics.internal.Touch;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class DeterminismTest {
  private static long hashAfter(float seconds, int bodies, int threads) {
    Lab lab = new Lab();
    try (Scene scene = lab.scene) {
      lab.physics.setThreads(threads);
      Scenes.bowl(lab, bodies);
      lab.run(seconds);
      if (threads > 1) {
        assertThat(Thread.getAllStackTraces().keySet())
            .anyMatch(
                thread ->
                    thread.getName().equals("ForkJoinPool.commonPool-worker-" + (threads - 1)));
      }
      return scene.hash();
    }
  }

  /**
   * Recorded, not derived: it shows that every JVM agrees. Record it anew when the step changes.
   */
  @Test
  void aFixedSceneEndsInTheSamePosesOnEveryJvm() {
    Lab lab = new Lab();
    List<Body> bodies = Scenes.bowl(lab, 100);
    lab.run(5);
    long hash = 0;
    for (Body body : bodies) {
      for (float value :
          new float[] {x(body), y(body), angle(body), body.velocityX(), body.spin()}) {
        hash = 1_000_003 * hash + Float.floatToIntBits(value);
      }
    }
    assertThat(Long.toHexString(hash)).isEqualTo("cbfc45f21dfe02a2");
  }

  @Test
  void theNumberOfThreadsChangesNothing() {
    long alone = hashAfter(2.5f, 1500, 1);
    assertThat(hashAfter(2.5f, 1500, 2)).isEqualTo(alone);
    assertThat(hashAfter(2.5f, 1500, 3)).isEqualTo(alone);
  }

  @Test
  void scenesOnSeparateThreadsDoNotDisturbEachOther() throws Exception {
    long serial = hashAfter(5, 30, 1);
    Callable<Long> run = () -> hashAfter(5, 30, 1);
    ExecutorService pool = Executors.newFixedThreadPool(4);
    try {
      for (Future<Long> result : pool.invokeAll(Collections.nCopies(10, run))) {
        assertThat(result.get()).isEqualTo(serial);
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void viewNodesAndQueriesFromFramesDoNotChangeTheGame() {
    long[] hashes = new long[2];
    for (int watched = 0; watched < 2; watched++) {
      Lab lab = new Lab();
      Node root = lab.scene.spawn();
      lab.scene
          .frameSystems()
          .add(SceneSystem.of("picking", scene -> lab.physics.queries().raycastAny(0, 9, 0, 0)));
      List<Body> bodies = Scenes.bowl(lab, 30);
      for (int tick = 0; tick < 120; tick++) {
        bodies.add(lab.crate(tick % 7 - 3, 9));
        if (watched == 1) {
          root.spawnView("spark");
          lab.scene.frame(DT, 1);
        }
        bodies.remove(0).node().despawn();
        bodies.get(3).node().at(-2, 5);
        bodies.get(20).node().at(2, 5);
        lab.scene.tick();
      }
      hashes[watched] = lab.scene.hash();
    }
    assertThat(hashes[1]).isEqualTo(hashes[0]);
  }

  @Test
  void theScenesHashCoversVelocitiesPendingForcesAndSettings() {
    Lab lab = new Lab();
    Body crate = lab.crate(0, 0);
    lab.scene.tick();
    Set<Long> hashes = new HashSet<>(Set.of(lab.scene.hash()));
    List<Runnable> edits =
        List.of(() -> crate.velocity(1, 0), () -> crate.applyTorque(1), () -> crate.friction(0.1f));
    for (Runnable edit : edits) {
      edit.run();
      assertThat(hashes.add(lab.scene.hash())).isTrue();
    }
  }

  @Test
  void aCopyOfTheStateGoesOnExactlyAsTheOriginalEvenOverAnotherHistory() {
    Lab lab = new Lab();
    Scenes.bowl(lab, 80);
    lab.run(1.5f);
    Simulation first = new Simulation(new Deaf());
    Simulation second = new Simulation(new Deaf());
    first.memory.table(PoseSync.INTS, PoseSync.FLOATS);
    second.memory.table(PoseSync.INTS, PoseSync.FLOATS);
    first.memory.copyFrom(lab.physics.simulation.memory);
    second.memory.copyFrom(first.memory);
    second.setGravity(30, 0);
    steps(second, 100);
    second.memory.copyFrom(first.memory);
    steps(first, 300);
    steps(second, 300);
    lab.run(5);
    assertThat(second.bodies.floats)
        .startsWith(poses(first))
        .startsWith(poses(lab.physics.simulation));
  }

  @Test
  void aSteadyTickWithEventsAndQueriesAllocatesNothing() {
    Lab lab = new Lab();
    Scenes.bowl(lab, 100);
    int[] events = {0};
    lab.physics.onContactBegin(contact -> events[0]++);
    Hits hits = new Hits();
    Collider probe = Collider.box(1, 1);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Runnable look =
        () -> {
          lab.physics.queries().raycastAll(-9, 2, 9, 2, hits);
          lab.physics.queries().castAll(probe, -9, 2, 0, 18, 0, hits);
          lab.physics.queries().inBox(-9, 0, 9, 9, hits);
        };
    lab.run(8, look);
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 4; round++) {
      events[0] = 0;
      long before = threads.getCurrentThreadAllocatedBytes();
      lab.run(1, look);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      assertThat(events[0]).isPositive();
    }
    assertThat(least).isZero();
  }

  private static float[] poses(Simulation simulation) {
    return Arrays.copyOf(simulation.bodies.floats, 80 * Bodies.FLOATS);
  }

  private static void steps(Simulation simulation, int count) {
    for (int i = 0; i < count; i++) {
      simulation.step(DT);
    }
  }

  private static final class Deaf implements Observer {
    @Override
    public void began(Touch touch) {}

    @Override
    public void ended(int colliderA, int colliderB, int sensors) {}

    @Override
    public void jointEnded(int joint, boolean broke) {}

    @Override
    public void moved(IdSet bodies) {}
  }
}
