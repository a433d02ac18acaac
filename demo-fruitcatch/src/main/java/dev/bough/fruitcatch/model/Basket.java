package dev.bough.fruitcatch.model;

import static org.joml.Math.clamp;

import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;

/** What the player moves. Its node is in the middle of its opening. */
public final class Basket extends Solid {
  /** A system that visits the basket. */
  public interface Visitor {
    void apply2Basket(Basket basket);
  }

  /** The width of the opening, in metres. */
  public static final float WIDTH = 1.6f;

  /** How far the basket can go from the middle, in metres. */
  public static final float REACH = 7;

  private static final float ACCELERATION = 140;

  private float velocity;

  /** Returns the speed to the right, in metres a second. */
  public float velocity() {
    return velocity;
  }

  /** Moves for some seconds, speeding up or braking towards a velocity. */
  public void drive(float wanted, float seconds) {
    float change = ACCELERATION * seconds;
    velocity = clamp(velocity - change, velocity + change, wanted);
    Transform place = node().transform();
    float x = place.x() + velocity * seconds;
    if (Math.abs(x) > REACH) {
      velocity = 0;
    }
    place.setPosition(clamp(-REACH, REACH, x), place.y());
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Basket(this);
    } else {
      super.accept(system);
    }
  }
}
