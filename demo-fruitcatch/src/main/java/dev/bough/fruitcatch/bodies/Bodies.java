package dev.bough.fruitcatch.bodies;

import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Branch;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Ground;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.physics.PhysicsSystem;

/** Joins the model to the physics. */
public final class Bodies {
  private Bodies() {}

  /** Adds the systems to a scene, and has fruit told of what it touches. */
  public static void install(Scene scene) {
    PhysicsSystem physics = new PhysicsSystem(0, -Orchard.GRAVITY);
    physics.onSensorEnter(Basket.class, Fruit.class, (basket, fruit) -> fruit.landIn(basket));
    physics.onContactBegin(Ground.class, Fruit.class, (ground, fruit) -> fruit.landOnGround());
    physics.onContactBegin(
        Branch.class, Fruit.class, (branch, fruit) -> fruit.node().send(new Fruit.Bounced()));
    scene.fixedSystems().add(new Creator()).add(new Drag()).add(physics).add(new Destroyer());
  }
}
