package dev.bough.fruitcatch.view;

import dev.bough.core.behaviour.Buff;
import dev.bough.core.behaviour.Buffs;
import dev.bough.core.scene.Node;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import dev.bough.render.text.Label;

/** Shows one kind of buff while it lasts, with its stacks and a bar of the time left. */
final class Badge {
  private static final float METRES_PER_SECOND = 0.15f;

  private final Class<? extends Buff> type;
  private final Node node;
  private final Node bar;
  private final Counter stacks;

  Badge(Node parent, Class<? extends Buff> type, Art icon, String name, Color colour) {
    this.type = type;
    node = parent.spawn("badge");
    Sprite card = Sprite.roundedBox(2.4f, 0.62f, 0.2f).tint(Palette.INK.withAlpha(0.8f));
    node.spawn("card").at(0.83f, 0).add(card.layer(Depth.SIGNS));
    node.spawn("icon").at(0, -0.02f).add(icon.sprite().width(0.6f).layer(Depth.SIGNS));
    Lettering.write(node, 0.36f, 0.09f, name, 0.24f, Palette.CREAM).align(Label.Align.LEFT);
    stacks = new Counter(Lettering.write(node, 1.5f, 0.09f, "", 0.28f, colour), "×");
    Sprite second = Sprite.box(METRES_PER_SECOND, 0.09f).pivot(0, 0.5f).tint(colour);
    bar = node.spawn("bar").at(0.36f, -0.16f).add(second.layer(Depth.SIGNS));
  }

  /** Appears at a place if its buff is among some, and returns whether it is. */
  boolean show(Buffs buffs, float x, float y) {
    Buff buff = buffs.find(type);
    node.setVisible(buff != null);
    if (buff != null) {
      node.at(x, y);
      stacks.showIfMany(buff.stacks());
      bar.transform().setScale(buff.secondsLeft(), 1);
    }
    return buff != null;
  }
}
