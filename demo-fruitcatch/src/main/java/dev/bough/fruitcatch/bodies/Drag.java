package dev.bough.fruitcatch.bodies;

import dev.bough.core.scene.SceneSystem;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Weather;
import dev.bough.physics.Body;

/** Has the air slow falling fruit as much as the weather says. */
final class Drag extends SceneSystem implements Fruit.Visitor {
  @Override
  public void apply2Fruit(Fruit fruit) {
    Body body = fruit.node().find(Body.class);
    if (body != null) {
      body.damping(Weather.in(scene()).drag(), 0);
    }
  }
}
