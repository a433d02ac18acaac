package dev.bough.benchmarks.state;

import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import dev.bough.core.scene.Scene;

/** The baseline: a scene that only ticks. Its outcome is its hash. */
class Ticking implements Side {
  final Scene scene;

  private final int ticksPerStep;

  Ticking(Scene scene, int ticksPerStep) {
    this.scene = scene;
    this.ticksPerStep = ticksPerStep;
  }

  static Outcome hashOf(Scene scene) {
    long hash = scene.hash();
    return new Outcome().with("hashHigh", (int) (hash >> 32)).with("hashLow", (int) hash);
  }

  @Override
  public void step() {
    for (int i = 0; i < ticksPerStep; i++) {
      scene.tick();
    }
  }

  @Override
  public Outcome outcome() {
    return hashOf(scene);
  }

  @Override
  public void close() {
    scene.close();
  }
}
