package dev.bough.fruitcatch.bot;

import dev.bough.core.layer.Adapter;
import dev.bough.core.scene.Node;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.fruitcatch.model.Weather;
import dev.bough.physics.Body;

/** The bot's view of one fruit: when and where it will come down, if no branch is in its way. */
final class Forecast implements Adapter {
  private static final float STEP_SECONDS = 1 / 30f;

  private final Fruit fruit;
  private float seconds;
  private float x;

  Forecast(Fruit fruit) {
    this.fruit = fruit;
  }

  /** Looks at the fruit again, and returns whether it is on its way to the basket's height. */
  boolean renew() {
    Node node = fruit.node();
    Body body = node.find(Body.class);
    float y = node.transform().worldY();
    if (body == null || y < Orchard.BASKET_Y - Fruit.RADIUS) {
      return false;
    }
    float speedKept = 1 / (1 + Weather.in(node.scene()).drag() * STEP_SECONDS);
    float across = body.velocityX();
    float up = body.velocityY();
    x = node.transform().worldX();
    for (seconds = 0; y > Orchard.BASKET_Y; seconds += STEP_SECONDS) {
      across *= speedKept;
      up = (up - Orchard.GRAVITY * STEP_SECONDS) * speedKept;
      x += across * STEP_SECONDS;
      y += up * STEP_SECONDS;
    }
    return true;
  }

  float seconds() {
    return seconds;
  }

  float x() {
    return x;
  }
}
