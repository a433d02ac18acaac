package dev.bough.fruitcatch.states;

import static org.joml.Math.clamp;

import dev.bough.core.input.Input;
import dev.bough.core.input.Key;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.render.Camera;
import org.joml.Vector2f;

/** Moves the basket by the keys or the mouse, whichever the player used last. */
final class Steering extends SceneSystem implements Basket.Visitor, Stateful {
  private static final float KEY_SPEED = 12;
  private static final float TOP_MOUSE_SPEED = 20;

  /** The speed towards the cursor for each metre of distance from it. */
  private static final float MOUSE_PULL = 14;

  private final Camera camera;
  private final Vector2f cursor = new Vector2f();
  private boolean followsMouse;

  Steering(Camera camera) {
    this.camera = camera;
  }

  @Override
  public void apply2Basket(Basket basket) {
    Input input = scene().input();
    boolean left = input.isDown(Key.LEFT) || input.isDown(Key.A);
    boolean right = input.isDown(Key.RIGHT) || input.isDown(Key.D);
    followsMouse = !left && !right && (followsMouse || input.mouseMoved());
    if (followsMouse) {
      camera.mouse(input, cursor);
      float pull = (cursor.x - basket.node().transform().x()) * MOUSE_PULL;
      basket.drive(clamp(-TOP_MOUSE_SPEED, TOP_MOUSE_SPEED, pull), delta());
    } else {
      basket.drive((right ? KEY_SPEED : 0) - (left ? KEY_SPEED : 0), delta());
    }
  }

  @Override
  public void writeState(StateWriter out) {
    out.putBoolean(followsMouse);
  }
}
