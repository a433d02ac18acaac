package dev.bough.fruitcatch;

import dev.bough.core.input.InputQueue;
import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.SceneState;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.fruitcatch.states.Play;
import dev.bough.physics.Body;

/**
 * A bot that looks at the scene and presses keys, as a player would. It remembers nothing from one
 * tick to the next, so it adds nothing to the state of the game.
 */
final class Autoplayer implements Runnable {
  private static final int TICKS_TO_READ_A_MENU = 90;

  /** The bot stops steering this many metres from its goal. */
  private static final float NEAR_ENOUGH = 0.35f;

  private final Game game;

  Autoplayer(Game game) {
    this.game = game;
  }

  @Override
  public void run() {
    InputQueue keys = game.inputQueue();
    float offset = 0;
    if (game.states().current() instanceof Play play) {
      float x = play.basket().node().transform().x();
      offset = goal(play.scene(), x) - x;
    } else if (game.states().current() instanceof SceneState menu
        && menu.scene().ticks() == TICKS_TO_READ_A_MENU) {
      keys.tap(Key.ENTER);
    }
    keys.set(Key.LEFT, offset < -NEAR_ENOUGH);
    keys.set(Key.RIGHT, offset > NEAR_ENOUGH);
  }

  /** Returns where the next fruit will come down if no branch is in its way. */
  private static float goal(Scene scene, float otherwise) {
    float goal = otherwise;
    float soonest = Float.POSITIVE_INFINITY;
    for (Node fruit : scene.query(Fruit.class, Body.class).nodes()) {
      Body body = fruit.get(Body.class);
      float height = fruit.transform().worldY() - Orchard.BASKET_Y;
      float seconds = secondsToFall(height, body.velocityY());
      if (height > 0 && seconds < soonest) {
        soonest = seconds;
        goal = fruit.transform().worldX() + body.velocityX() * seconds;
      }
    }
    return goal;
  }

  private static float secondsToFall(float height, float upwards) {
    return (upwards + (float) Math.sqrt(upwards * upwards + 2 * Orchard.GRAVITY * height))
        / Orchard.GRAVITY;
  }
}
