package dev.bough.fruitcatch.model;

import dev.bough.core.save.Saves;

/** Names the model's types for saved games. The names must never change. */
public final class SavedModel {
  private SavedModel() {}

  /** Registers the components, the buffs, and the events that wait in timers. */
  public static Saves register(Saves saves) {
    return saves
        .register("apple", Apple.class)
        .register("orange", Orange.class)
        .register("special-fruit", SpecialFruit.class)
        .register("basket", Basket.class)
        .register("branch", Branch.class)
        .register("ground", Ground.class)
        .register("wall", Wall.class)
        .register("tree", Tree.class)
        .register("weather", Weather.class)
        .register("round", Round.class)
        .register("wide-basket", WideBasket.class)
        .register("slow-fall", SlowFall.class)
        .register("poison", Poison.class)
        .register("dropped", Fruit.Dropped.class)
        .register("ripe", Tree.Ripe.class)
        .register("rested", Round.Rested.class);
  }
}
