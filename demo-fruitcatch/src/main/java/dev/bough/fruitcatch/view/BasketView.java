package dev.bough.fruitcatch.view;

import dev.bough.core.event.OnEvent;
import dev.bough.core.layer.Adapter;
import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Transform;
import dev.bough.core.tween.Ease;
import dev.bough.core.tween.Tween;
import dev.bough.core.tween.Tweens;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import dev.bough.render.particle.Emitter;
import dev.bough.render.particle.Particles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Leans the basket as it moves, heaps fruit in it, cheers each catch, and shows poison. */
final class BasketView implements Adapter {
  /** Where caught fruit lies, in metres from the middle of the opening. */
  private static final List<Vector2fc> HEAP =
      List.of(
          new Vector2f(0.1f, -0.1f),
          new Vector2f(-0.36f, -0.07f),
          new Vector2f(0.52f, -0.04f),
          new Vector2f(-0.58f, 0.02f),
          new Vector2f(0.26f, 0.12f),
          new Vector2f(-0.16f, 0.14f));

  private static final Particles FUMES =
      Particles.circles()
          .life(0.6f, 1.1f)
          .area(1.4f, 0.1f)
          .speed(0.5f, 1.3f)
          .direction(Trig.PI / 2, 0.5f)
          .size(0.08f, 0.26f)
          .color(Palette.SLIME, Palette.SLIME.mix(Color.BLACK, 0.4f), Palette.SLIME.withAlpha(0));

  private final Basket basket;
  private final Node look;
  private final Sprite wicker;
  private final Emitter fumes = Emitter.of(FUMES).layer(Depth.EFFECTS);
  private final List<Sprite> heap = new ArrayList<>();
  private float shownPace = 1;

  BasketView(Basket basket) {
    this.basket = basket;
    look = Look.of(basket).add(fumes);
    wicker = Objects.requireNonNull(look.child("front")).get(Sprite.class);
  }

  @Override
  public void sync(float seconds) {
    Transform pose = look.transform();
    pose.rotate((-0.009f * basket.velocity() - pose.rotation()) * Math.min(1, 14 * seconds));
    for (int i = 0; i < heap.size(); i++) {
      // Fruit keeps its shape in a wide basket.
      heap.get(i).node().transform().setScale(1 / basket.node().transform().scaleX(), 1);
    }
    if (shownPace != basket.pace()) {
      shownPace = basket.pace();
      wicker.tint(Palette.SLIME.mix(Color.WHITE, shownPace * shownPace));
      fumes.rate(60 * (1 - shownPace));
    }
  }

  @OnEvent
  void cheer(Basket.Caught caught) {
    Fruit fruit = caught.fruit();
    Motions.pop(look, 1.16f);
    if (fruit.isWholesome()) {
      addToHeap(Flesh.of(fruit).art);
      Bursts.stars(fruit.node());
    } else {
      Bursts.juice(fruit.node(), Palette.SLIME);
    }
    if (caught.earned() > 0) {
      say("+" + caught.earned(), Palette.GOLD);
    } else if (!fruit.isWholesome()) {
      say("Yuck!", Palette.SLIME);
    }
  }

  private void addToHeap(Art art) {
    if (heap.size() < HEAP.size()) {
      Vector2fc place = HEAP.get(heap.size());
      Sprite sprite = art.sprite().width(0.72f).z(-heap.size() - 1);
      look.spawn("heap").at(place.x(), place.y()).add(sprite);
      heap.add(sprite);
    } else {
      Collections.rotate(heap, -1);
      heap.get(heap.size() - 1).image(art.image());
    }
  }

  private void say(String text, Color colour) {
    Node words =
        Fleeting.spawn(look.scene(), "words")
            .at(look.transform().worldX(), Orchard.BASKET_Y + 0.8f);
    Lettering.write(words, 0, 0, text, 0.52f, colour);
    Tweens.of(words).play(Tween.moveBy(0, 1, 0.8f).ease(Ease.OUT_CUBIC));
    Motions.vanish(words, 0.6f);
  }
}
