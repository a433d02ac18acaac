package dev.bough.physics;

import dev.bough.core.scene.Scene;
import dev.bough.core.scene.TransformSystem;

/** A scene with physics, and short ways to fill it and run it. */
final class Lab {
  static final float G = 10;
  static final float DT = 1f / 60;

  final PhysicsSystem physics;
  final Scene scene;

  Lab() {
    this(-G);
  }

  Lab(float gravityY) {
    physics = new PhysicsSystem(0, gravityY);
    scene = Scene.builder().fixed(physics, new TransformSystem()).build();
  }

  Body put(float x, float y, Body body) {
    return put("body", x, y, body);
  }

  Body put(String name, float x, float y, Body body) {
    scene.spawn(name).at(x, y).add(body);
    return body;
  }

  /** Adds a floor whose top is at y = 0. */
  Body floor() {
    return put("floor", 0, -0.5f, Body.fixed().box(400, 1));
  }

  Body crate(float x, float y) {
    return put("crate", x, y, Body.dynamic().box(1, 1));
  }

  void run(float seconds) {
    run(seconds, () -> {});
  }

  void run(float seconds, Runnable afterEachTick) {
    for (int i = Math.round(seconds / DT); i > 0; i--) {
      scene.tick();
      afterEachTick.run();
    }
  }

  static float x(Body body) {
    return body.node().transform().worldX();
  }

  static float y(Body body) {
    return body.node().transform().worldY();
  }

  static float angle(Body body) {
    return body.node().transform().worldRotation();
  }
}
