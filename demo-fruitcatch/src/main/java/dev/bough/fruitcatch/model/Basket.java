package dev.bough.fruitcatch.model;

import static org.joml.Math.clamp;

import dev.bough.core.behaviour.Buff;
import dev.bough.core.behaviour.Buffs;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;

/** What the player moves. Its node is in the middle of its opening, and carries its buffs. */
public final class Basket extends Solid {
  /** A system that visits the basket. */
  public interface Visitor {
    void apply2Basket(Basket basket);
  }

  /** Sent to the basket when a fruit lands in it, with the points that this earned. */
  public record Caught(Fruit fruit, int earned) {}

  /** The width of the opening, in metres. */
  public static final float WIDTH = 1.6f;

  /** How far the basket can go from the middle, in metres. */
  public static final float REACH = 7;

  private static final float ACCELERATION = 140;

  private float velocity;
  private float pace = 1;

  /** Returns the speed to the right, in metres a second. */
  public float velocity() {
    return velocity;
  }

  /** Returns the share of its full speed that the basket can reach. */
  public float pace() {
    return pace;
  }

  /** Moves for some seconds, speeding up or braking towards its pace's share of a velocity. */
  public void drive(float wanted, float seconds) {
    float change = ACCELERATION * seconds;
    velocity = clamp(velocity - change, velocity + change, wanted * pace);
    Transform place = node().transform();
    float x = place.x() + velocity * seconds;
    if (Math.abs(x) > REACH) {
      velocity = 0;
    }
    place.setPosition(clamp(-REACH, REACH, x), place.y());
  }

  void setPace(float share) {
    pace = share;
  }

  void receive(Fruit fruit, int earned) {
    Buff buff = fruit.buff();
    if (buff != null) {
      Buffs.of(node()).apply(buff);
    }
    node().send(new Caught(fruit, earned));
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
