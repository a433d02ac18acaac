package dev.bough.examples;

import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.loop.HeadlessHost;
import dev.bough.core.loop.SceneState;
import dev.bough.core.scene.Scene;

/** Two game states that make their own transitions, run headless with a scripted player. */
public final class GameStates {
  private GameStates() {}

  static final class Play extends SceneState {
    Play() {
      super(Scene.builder().seed(7).build());
    }

    @Override
    public void update(Game game) {
      super.update(game);
      if (game.input().justPressed(Key.ESCAPE)) {
        game.states().push(new Pause());
      } else if (scene().ticks() == 120) {
        game.states().pop();
      }
    }
  }

  static final class Pause implements GameState {
    @Override
    public void update(Game game) {
      if (game.input().justPressed(Key.ESCAPE)) {
        game.states().pop();
      }
    }

    @Override
    public boolean isOverlay() {
      return true;
    }
  }

  public static void main(String[] args) {
    Game game = new Game(new HeadlessHost());
    game.states().trace(System.out::println);
    game.beforeTick(
        () -> {
          if (game.ticks() == 29 || game.ticks() == 59) {
            game.inputQueue().tap(Key.ESCAPE);
          }
        });
    game.run(new Play());
  }
}
