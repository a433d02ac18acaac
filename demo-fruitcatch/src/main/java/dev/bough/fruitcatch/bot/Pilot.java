package dev.bough.fruitcatch.bot;

import static org.joml.Math.clamp;

import dev.bough.core.layer.Adapter;
import dev.bough.core.scene.Query1;
import dev.bough.core.scene.Transform;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Fruit;
import org.jspecify.annotations.Nullable;

/** The bot's view of the basket: it heads for the good fruit that will land first. */
final class Pilot implements Adapter {
  /** The stick is pushed all the way while the goal is this many metres off, or more. */
  private static final float FULL_PUSH = 0.9f;

  private final Transform place;
  private final Query1<Fruit> fruit;
  private final Query1.Action<Fruit> consider = this::consider;
  private @Nullable Forecast soonest;

  Pilot(Basket basket) {
    place = basket.node().transform();
    fruit = basket.node().scene().query(Fruit.class);
  }

  /** Returns how far to push the stick to the right, from -1 to 1. */
  float steer() {
    soonest = null;
    fruit.forEach(consider);
    return soonest == null ? 0 : clamp(-1, 1, (soonest.x() - place.x()) / FULL_PUSH);
  }

  private void consider(Fruit one) {
    Forecast forecast = one.node().adapter(Forecast.class);
    if (one.isWholesome()
        && forecast != null
        && forecast.renew()
        && (soonest == null || forecast.seconds() < soonest.seconds())) {
      soonest = forecast;
    }
  }
}
