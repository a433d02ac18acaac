package dev.bough.examples;

import static dev.bough.examples.Actions.DASH;
import static dev.bough.examples.Actions.RUN;

import dev.bough.core.input.Input;
import dev.bough.core.input.InputQueue;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.loop.HeadlessHost;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import java.util.ArrayList;
import java.util.List;

/** A bot plays {@link Actions} for a second. Its inputs then drive a game that has no bindings. */
public final class RecordedInput {
  private RecordedInput() {}

  public static void main(String[] args) {
    Node ball = newBall();
    Game game = new Game(new HeadlessHost()).start(GameState.of(ball.scene()));
    InputQueue queue = game.inputQueue();
    queue.bindings().add(DASH).add(RUN);
    List<Input> recording = new ArrayList<>();
    game.afterTick(() -> recording.add(game.input().copy()));
    queue.set(RUN, 0.5f);
    queue.tap("dash");
    for (int tick = 0; tick < 60; tick++) {
      game.tick();
    }
    report("bot", ball);

    Node ghost = newBall();
    Game replay = new Game(new HeadlessHost()).start(GameState.of(ghost.scene()));
    for (Input input : recording) {
      replay.inputQueue().replaceNext(input);
      replay.tick();
    }
    report("replay", ghost);
  }

  private static Node newBall() {
    Scene scene = Scene.builder().build();
    Node ball = scene.spawn("ball").at(0, 0);
    scene.fixedSystems().add(SceneSystem.of("Running", unused -> Actions.run(ball)));
    return ball;
  }

  private static void report(String who, Node ball) {
    System.out.println(who + " ran " + Math.round(100 * ball.transform().x()) + " cm");
  }
}
