package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Node;
import dev.bough.render.image.Color;
import dev.bough.render.text.Font;
import dev.bough.render.text.Label;

/** Bold text with a dark rim, which can be read against anything. */
final class Lettering {
  private Lettering() {}

  /** Spawns a line of text, with its size and place in metres, and returns its label. */
  static Label write(Node parent, float x, float y, String text, float size, Color colour) {
    Label label = Label.of(text).font(Font.BOLD).size(size).tint(colour).layer(Depth.SIGNS);
    parent
        .spawn("text")
        .at(x, y)
        .add(label.outline(0.08f, Palette.INK).shadow(0, -0.05f, Palette.INK));
    return label;
  }
}
