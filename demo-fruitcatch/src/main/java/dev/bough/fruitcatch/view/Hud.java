package dev.bough.fruitcatch.view;

import dev.bough.core.behaviour.Buffs;
import dev.bough.core.event.OnEvent;
import dev.bough.core.layer.Adapter;
import dev.bough.core.scene.Node;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Poison;
import dev.bough.fruitcatch.model.Round;
import dev.bough.fruitcatch.model.SlowFall;
import dev.bough.fruitcatch.model.WideBasket;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import java.util.ArrayList;
import java.util.List;

/** Shows the score, the hearts, the level and the buffs, and announces each turn of the round. */
final class Hud implements Adapter {
  private static final List<String> TIPS =
      List.of(
          "Catch them all! A miss costs a heart",
          "Let the rotten ones fall",
          "The wind is rising",
          "Keep your streak going",
          "The last harvest");
  private static final Color LOST_HEART = Palette.INK.withAlpha(0.55f);
  private static final float LEFT = -6.75f;
  private static final float RIGHT = 6.75f;

  private final Round round;
  private final Node root;
  private final Counter score;
  private final Counter multiplier;
  private final Counter level;
  private final Counter fruitLeft;
  private final List<Sprite> hearts = new ArrayList<>();
  private final List<Badge> badges;

  Hud(Round round) {
    this.round = round;
    root = round.node().scene().spawnView("hud").at(0, 0);
    root.spawn("plaque").at(LEFT, 3.9f).add(Art.PLAQUE.sprite());
    root.spawn("plaque").at(RIGHT, 3.9f).add(Art.PLAQUE.sprite());
    Lettering.write(root, LEFT, 4.14f, "SCORE", 0.19f, Palette.CREAM);
    score = new Counter(Lettering.write(root, LEFT, 3.83f, "", 0.42f, Palette.CREAM), "");
    multiplier =
        new Counter(Lettering.write(root, LEFT, 3.22f, "", 0.34f, Palette.GOLD), "Streak ×");
    level = new Counter(Lettering.write(root, RIGHT, 4.14f, "", 0.19f, Palette.CREAM), "LEVEL ");
    fruitLeft =
        new Counter(Lettering.write(root, RIGHT, 3.22f, "", 0.26f, Palette.CREAM), "To fall: ");
    for (int i = 0; i < Round.HEARTS; i++) {
      hearts.add(Art.HEART.sprite());
      root.spawn("heart").at(RIGHT + 0.37f * (i - 2), 3.82f).add(hearts.get(i));
    }
    badges =
        List.of(
            new Badge(root, WideBasket.class, Art.PEAR, "Wide basket", Palette.GOLD),
            new Badge(root, SlowFall.class, Art.PLUM, "Slow fall", Palette.BLUE),
            new Badge(root, Poison.class, Art.ROTTEN, "Poison", Palette.SLIME));
  }

  @Override
  public void sync(float seconds) {
    score.show(round.tally().score());
    multiplier.showIfMany(round.tally().multiplier());
    level.show(round.level().number());
    fruitLeft.show(round.fruitLeft());
    for (int i = 0; i < hearts.size(); i++) {
      hearts.get(i).tint(i < round.hearts() ? Color.WHITE : LOST_HEART);
    }
    Buffs buffs = Buffs.of(root.scene().single(Basket.class).node());
    float y = -0.1f;
    for (int i = 0; i < badges.size(); i++) {
      if (badges.get(i).show(buffs, -7.5f, y)) {
        y -= 0.72f;
      }
    }
  }

  @Override
  public void dispose() {
    root.despawn();
  }

  @OnEvent
  void begin(Round.LevelBegan event) {
    int number = event.level().number();
    announce("Level " + number, TIPS.get(number - 1), 2);
  }

  @OnEvent
  void praise(Round.LevelCleared event) {
    announce("Level cleared!", "Bonus +" + event.bonus(), 1.5f);
    Bursts.confetti(root);
  }

  @OnEvent
  void end(Round.Decided event) {
    announce(
        event.won() ? "The harvest is in!" : "Out of hearts",
        round.tally().score() + " points",
        1.4f);
    if (event.won()) {
      Bursts.confetti(root);
    }
  }

  private void announce(String heading, String detail, float seconds) {
    Node banner = Fleeting.spawn(root.scene(), "banner").at(0, -0.6f);
    Sprite card = Sprite.roundedBox(8.6f, 2.3f, 0.5f).tint(Palette.NIGHT.withAlpha(0.55f));
    banner.add(card.layer(Depth.SIGNS));
    Lettering.write(banner, 0, 0.4f, heading, 0.95f, Palette.GOLD);
    Lettering.write(banner, 0, -0.5f, detail, 0.42f, Palette.CREAM);
    Motions.pop(banner, 0.3f);
    Motions.vanish(banner, seconds);
  }
}
