package dev.bough.fruitcatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.input.Key;
import dev.bough.core.input.MouseButton;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.loop.HeadlessHost;
import dev.bough.core.loop.SceneState;
import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.model.Tally;
import dev.bough.fruitcatch.states.Introduction;
import dev.bough.fruitcatch.states.Session;
import java.util.List;

/** Plays a headless game for a test. The view is 1600 by 900, so a metre is 100 pixels. */
final class Player implements AutoCloseable {
  final Game game = new Game(new HeadlessHost());
  final Session session;

  Player(long seed) {
    session = new Session(seed, null);
    game.inputQueue().resize(1600, 900);
    game.start(new Introduction(session));
  }

  void tap(Key... keys) {
    for (Key key : keys) {
      game.inputQueue().tap(key);
      pass(2);
    }
  }

  void point(float x, float y) {
    game.inputQueue().moveMouse(800 + 100 * x, 450 - 100 * y);
  }

  void click(float x, float y) {
    point(x, y);
    game.inputQueue().tap(MouseButton.LEFT);
    pass(2);
  }

  void pass(int ticks) {
    for (int i = 0; i < ticks; i++) {
      game.frame();
    }
  }

  /** Waits for a state, for a minute of game time at most. */
  void await(String state) {
    for (int i = 0; i < 3600 && !game.states().current().name().equals(state); i++) {
      game.frame();
    }
    assertThat(states()).endsWith(state);
  }

  /** The names on the stack, bottom first. */
  List<String> states() {
    return game.states().stack().stream().map(GameState::name).toList();
  }

  /** The scene of the state at the bottom of the stack. */
  Scene scene() {
    return ((SceneState) game.states().stack().get(0)).scene();
  }

  Tally tally() {
    return scene().find("/tally").get(Tally.class);
  }

  float basketX() {
    return scene().find("/basket").transform().x();
  }

  @Override
  public void close() {
    game.end();
  }
}
