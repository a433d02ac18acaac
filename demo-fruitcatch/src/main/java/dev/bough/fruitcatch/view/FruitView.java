package dev.bough.fruitcatch.view;

import dev.bough.core.event.OnEvent;
import dev.bough.core.layer.Adapter;
import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Transform;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.render.Camera;
import dev.bough.render.image.Color;

/** Shakes a fruit that is loose, and shows what it hits. */
final class FruitView implements Adapter {
  private final Fruit fruit;
  private final Camera camera;
  private final Transform look;

  FruitView(Fruit fruit, Camera camera) {
    this.fruit = fruit;
    this.camera = camera;
    look = Look.of(fruit).transform();
  }

  @Override
  public void sync(float seconds) {
    long ticks = fruit.node().scene().ticks();
    look.setRotation(fruit.stage() == Fruit.Stage.LOOSE ? 0.45f * Trig.sin(0.55f * ticks) : 0);
  }

  @OnEvent
  void swell(Fruit.Loosened event) {
    Motions.pop(look.node(), 1.5f);
    Bursts.leaves(fruit.node());
  }

  @OnEvent
  void shedLeaves(Fruit.Bounced event) {
    Bursts.leaves(fruit.node());
  }

  @OnEvent
  void splash(Fruit.Missed event) {
    Color juice = Flesh.of(fruit).juice;
    Node stain =
        Fleeting.spawn(fruit.node().scene(), "stain").at(look.worldX(), Orchard.GROUND_Y + 0.08f);
    Motions.pop(stain.add(Art.SPLASH.sprite().tint(juice).opacity(0.85f)), 0.2f);
    Motions.vanish(stain, 6);
    Bursts.juice(fruit.node(), juice);
    if (fruit.isWholesome()) {
      camera.shake(0.09f, 0.3f);
    }
  }
}
