package dev.bough.fruitcatch.states;

import static org.joml.Math.clamp;

import dev.bough.core.input.Input;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.state.Stateful;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.profile.Controls;
import dev.bough.render.Camera;
import org.joml.Vector2f;

/** Moves the basket by the move axis or the mouse, whichever the player used last. */
final class Steering extends SceneSystem implements Basket.Visitor, Stateful {
  private static final float TOP_SPEED = 12;
  private static final float TOP_MOUSE_SPEED = 18;

  /** The speed towards the cursor for each metre of distance from it. */
  private static final float MOUSE_PULL = 14;

  private final transient Camera camera;
  private final transient Vector2f cursor = new Vector2f();
  private boolean followsMouse;

  Steering(Camera camera) {
    this.camera = camera;
  }

  @Override
  public void apply2Basket(Basket basket) {
    Input input = scene().input();
    float push = input.axis(Controls.MOVE);
    followsMouse = push == 0 && (followsMouse || input.mouseMoved());
    if (followsMouse) {
      camera.mouse(input, cursor);
      float pull = (cursor.x - basket.node().transform().x()) * MOUSE_PULL;
      basket.drive(clamp(-TOP_MOUSE_SPEED, TOP_MOUSE_SPEED, pull), delta());
    } else {
      basket.drive(push * TOP_SPEED, delta());
    }
  }
}
