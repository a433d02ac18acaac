package dev.bough.benchmarks.entities;

import dev.bough.benchmarks.harness.Side;
import dev.bough.core.scene.Query1;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import java.util.List;

/** The eight other systems of a Bough scene, each with a loop of its own. */
final class BoughClocks {
  private BoughClocks() {}

  static void addTo(Scene scene, List<Timer> timers) {
    addClock(scene, Timer.A.class, timer -> timer.elapsed += Side.DT);
    addClock(scene, Timer.B.class, timer -> timer.elapsed += Side.DT);
    addClock(scene, Timer.C.class, timer -> timer.elapsed += Side.DT);
    addClock(scene, Timer.D.class, timer -> timer.elapsed += Side.DT);
    addClock(scene, Timer.E.class, timer -> timer.elapsed += Side.DT);
    addClock(scene, Timer.F.class, timer -> timer.elapsed += Side.DT);
    addClock(scene, Timer.G.class, timer -> timer.elapsed += Side.DT);
    addClock(scene, Timer.H.class, timer -> timer.elapsed += Side.DT);
    timers.forEach(timer -> scene.spawn().add(timer));
  }

  private static <T extends Timer> void addClock(
      Scene scene, Class<T> kind, Query1.Action<T> action) {
    Query1<T> timers = scene.query(kind);
    scene
        .fixedSystems()
        .add(SceneSystem.of(kind.getSimpleName(), unused -> timers.forEach(action)));
  }
}
