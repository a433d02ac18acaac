package dev.bough.fruitcatch.view;

import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneSystem;
import dev.bough.fruitcatch.model.Apple;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Orange;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Shows what became of each fruit. Pass it to {@code scene.onRemoved}. */
public final class Effects extends SceneSystem implements Apple.Visitor, Orange.Visitor {
  /** Where caught fruit lies, in metres from the middle of the basket's opening. */
  private static final List<Vector2fc> HEAP =
      List.of(
          new Vector2f(0.1f, -0.1f),
          new Vector2f(-0.36f, -0.07f),
          new Vector2f(0.52f, -0.04f),
          new Vector2f(-0.58f, 0.02f),
          new Vector2f(0.26f, 0.12f),
          new Vector2f(-0.16f, 0.14f));

  private final Basket basket;
  private int heaped;

  /** Makes effects that heap caught fruit in a basket. */
  public Effects(Basket basket) {
    this.basket = basket;
  }

  /** Returns whether sparks, drops or numbers are still in the air. */
  public boolean isBusy() {
    return scene().query(Flight.class).count() > 0;
  }

  @Override
  public void apply2Apple(Apple apple) {
    show(apple, Art.APPLE, Palette.RED);
  }

  @Override
  public void apply2Orange(Orange orange) {
    show(orange, Art.ORANGE, Palette.ORANGE);
  }

  private void show(Fruit fruit, Art art, Color juice) {
    float x = fruit.node().transform().x();
    if (fruit.stage() == Fruit.Stage.CAUGHT) {
      heap(art);
      cheer(x, fruit.earned());
    } else if (fruit.stage() == Fruit.Stage.MISSED) {
      splash(x, juice);
    }
  }

  private void heap(Art art) {
    Node look = Look.of(basket).add(new Pop(1.16f, 0));
    int slot = heaped++ % HEAP.size();
    Node fruit = look.child("heap" + slot);
    if (fruit == null) {
      fruit = look.spawn("heap" + slot).at(HEAP.get(slot).x(), HEAP.get(slot).y());
    }
    fruit
        .add(art.sprite().width(0.72f).z(-slot - 1))
        .transform()
        .setRotation(0.5f * Trig.sin(heaped));
  }

  private void cheer(float x, int points) {
    for (int i = -3; i <= 3; i++) {
      Flight arc = new Flight(1.1f * i, i % 2 == 0 ? 3.4f : 5, 11, 0.55f);
      scene()
          .spawn("spark")
          .at(x, Orchard.BASKET_Y)
          .add(Art.STAR.sprite().width(0.26f).layer(Layer.EFFECTS))
          .add(arc);
    }
    Node number =
        scene().spawn("points").at(x, Orchard.BASKET_Y + 0.8f).add(new Flight(0, 2.4f, 2.6f, 0.9f));
    new Caption(number, 0, 0, 0.52f, Palette.GOLD).setText("+" + points);
  }

  private void splash(float x, Color juice) {
    Node stain = scene().spawn("stain").at(x, Orchard.GROUND_Y + 0.08f);
    stain.add(Art.SPLASH.sprite().tint(juice).opacity(0.85f)).add(new Pop(0.2f, 0));
    for (int i = -4; i <= 4; i++) {
      Sprite drop = Sprite.circle(i % 2 == 0 ? 0.09f : 0.06f).tint(juice).layer(Layer.EFFECTS);
      Flight arc = new Flight(0.55f * i, i % 2 == 0 ? 2.8f : 3.8f, 13, 0.5f);
      scene().spawn("juice").at(x, Orchard.GROUND_Y + 0.15f).add(drop).add(arc);
    }
  }
}
