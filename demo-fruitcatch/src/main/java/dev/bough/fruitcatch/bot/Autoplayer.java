package dev.bough.fruitcatch.bot;

import dev.bough.core.input.InputQueue;
import dev.bough.core.layer.Layer;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.profile.Controls;
import dev.bough.fruitcatch.states.Menu;
import dev.bough.fruitcatch.states.Play;
import java.util.Objects;

/**
 * Starts rounds and plays them. It remembers nothing from one tick to the next, so a loaded game
 * goes on just as the saved one would have.
 */
public final class Autoplayer implements Runnable {
  private static final int TICKS_TO_READ_A_MENU = 90;

  private final Game game;

  /** Makes a bot, for the game's {@link Game#beforeTick}. */
  public Autoplayer(Game game) {
    this.game = game;
  }

  @Override
  public void run() {
    InputQueue input = game.inputQueue();
    GameState state = game.states().current();
    input.set(Controls.MOVE, state instanceof Play play ? pilotIn(play.scene()).steer() : 0);
    if (state instanceof Menu menu && menu.ticksOpen() >= TICKS_TO_READ_A_MENU) {
      input.tap(Controls.PLAY);
    }
  }

  /** Adds the layer to a scene that is new to the bot. It adopts what is there already. */
  private static Pilot pilotIn(Scene scene) {
    Node basket = scene.single(Basket.class).node();
    if (basket.adapter(Pilot.class) == null) {
      scene
          .frameSystems()
          .add(
              new Layer("autoplay")
                  .adapt(Fruit.class, Forecast::new)
                  .adapt(Basket.class, Pilot::new));
      scene.sync();
    }
    return Objects.requireNonNull(basket.adapter(Pilot.class));
  }
}
