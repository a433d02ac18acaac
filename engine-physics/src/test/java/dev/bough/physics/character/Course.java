package dev.bough.physics.character;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.TransformSystem;
import dev.bough.physics.Body;
import dev.bough.physics.PhysicsSystem;

/** A scene with one character, and short ways to build around it and run it. */
final class Course {
  static final float DT = 1f / 60;

  final PhysicsSystem physics = new PhysicsSystem(0, -10);
  final Scene scene = Scene.builder().fixed(physics, new TransformSystem()).build();
  final Node hero;

  /** Puts a character of 1 by 1 m with its feet at the origin. */
  Course(Mover<?> mover) {
    this(mover, Body.kinematic().box(1, 1));
  }

  Course(Mover<?> mover, Body body) {
    hero = scene.spawn("hero").at(0, 0.5f).add(body).add(mover);
  }

  Node put(float x, float y, Body body) {
    return scene.spawn("thing").at(x, y).add(body);
  }

  Node block(float left, float bottom, float right, float top) {
    return put(
        (left + right) / 2, (bottom + top) / 2, Body.fixed().box(right - left, top - bottom));
  }

  Node floor() {
    return block(-100, -1, 100, 0);
  }

  /** Moves a node's Transform at a steady velocity. */
  void drive(Node node, float vx, float vy) {
    scene
        .fixedSystems()
        .addFirst(SceneSystem.of("drive", s -> node.transform().translate(vx * DT, vy * DT)));
  }

  void ticks(int count) {
    ticks(count, () -> {});
  }

  void ticks(int count, Runnable afterEach) {
    for (int i = 0; i < count; i++) {
      scene.tick();
      afterEach.run();
    }
  }

  /** Returns the greatest height of the feet over some ticks. */
  float highest(int count) {
    float highest = feet();
    for (int i = 0; i < count; i++) {
      scene.tick();
      highest = Math.max(highest, feet());
    }
    return highest;
  }

  float x() {
    return hero.transform().worldX();
  }

  float feet() {
    return hero.transform().worldY() - 0.5f;
  }
}
