package dev.bough.examples.replay;

import dev.bough.core.input.Input;
import dev.bough.core.input.Key;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.physics.Body;
import dev.bough.physics.PhysicsSystem;
import java.util.List;

/** Two players roll balls about a pit and drop crates on each other. */
final class Arena {
  private static final int MOST_CRATES = 12;

  final Scene scene = Scene.builder().seed(7).fixed(new PhysicsSystem(0, -9.8f)).build();
  private final Node crates = scene.spawn("crates");
  private final List<Node> balls = List.of(spawnBall(-2), spawnBall(2));

  /**
   * Each player's input for the next tick. It comes from outside, so it is no part of the state.
   */
  private final List<Input> inputs = List.of(new Input(), new Input());

  Arena() {
    scene.spawn("pit").add(Body.fixed().chain(-5, 20, -5, 0, 5, 0, 5, 20));
    scene.fixedSystems().add(SceneSystem.of("Players", unused -> movePlayers()));
  }

  void tick(Input first, Input second) {
    inputs.get(0).set(first);
    inputs.get(1).set(second);
    scene.tick();
  }

  private Node spawnBall(float x) {
    return scene.spawn("ball").at(x, 0.5f).add(Body.dynamic().circle(0.5f).mass(1));
  }

  private void movePlayers() {
    for (int player = 0; player < 2; player++) {
      Input input = inputs.get(player);
      float push = (input.isDown(Key.RIGHT) ? 15 : 0) - (input.isDown(Key.LEFT) ? 15 : 0);
      balls.get(player).get(Body.class).applyForce(push, 0);
      if (input.justPressed(Key.SPACE)) {
        dropCrateOn(balls.get(1 - player));
      }
    }
  }

  private void dropCrateOn(Node ball) {
    if (crates.children().size() == MOST_CRATES) {
      crates.children().get(0).despawn();
    }
    Body body = Body.dynamic().box(0.8f, 0.8f).spin(scene.random().nextFloat(-3, 3));
    crates.spawn("crate").at(ball.transform().x(), 5).add(body);
  }
}
