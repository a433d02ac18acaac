package dev.bough.fruitcatch.view;

import dev.bough.core.math.Trig;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Fruit;

/** Keeps the picture alive: runs motions, shakes loose fruit and leans the basket. */
public final class Animator extends SceneSystem
    implements Motion.Visitor, Fruit.Visitor, Basket.Visitor {
  @Override
  public void apply2Motion(Motion motion) {
    motion.advance(delta());
  }

  @Override
  public void apply2Fruit(Fruit fruit) {
    float shake = fruit.stage() == Fruit.Stage.LOOSE ? Trig.sin(scene().ticks() * 0.55f) : 0;
    Look.of(fruit).transform().setRotation(0.4f * shake).setScale(1 + 0.2f * Math.abs(shake));
  }

  @Override
  public void apply2Basket(Basket basket) {
    Transform look = Look.of(basket).transform();
    float lean = -0.009f * basket.velocity();
    look.rotate((lean - look.rotation()) * 14 * delta());
  }
}
