package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import dev.bough.render.text.Font;
import dev.bough.render.text.Label;

/** The pieces that menus are made of. Places and sizes are in metres. */
public final class Signs {
  private Signs() {}

  /** Spawns the title of the game. */
  public static void logo(Node parent, float y) {
    parent.spawn("logo").at(0, y).add(Art.LOGO.sprite()).add(new Sway(0, 0.015f, 1.4f));
  }

  /** Spawns a board with a heading in the middle of the picture. It has room for 6.4 by 4.4. */
  public static Node panel(Scene scene, String heading) {
    Node panel = scene.spawn("panel").at(0, 0).add(Art.PANEL.sprite());
    new Caption(panel, 0, 2.57f, 0.52f, Palette.CREAM).setText(heading);
    return panel.add(new Pop(0.85f, 0));
  }

  /** Spawns a pale strip for a line of text. */
  public static Node strip(Node parent, float y, float width, float height, Color colour) {
    Sprite strip = Sprite.roundedBox(width, height, 0.24f).tint(colour).layer(Layer.SIGNS);
    return parent.spawn("strip").at(0, y).add(strip);
  }

  /** Spawns centred text. */
  public static void text(Node parent, float x, float y, String text, float size, Color colour) {
    parent.spawn("text").at(x, y).add(label(text, size, colour));
  }

  /** Spawns a small picture. */
  public static void icon(Node parent, float x, float y, Art art, float width) {
    parent.spawn("icon").at(x, y).add(art.sprite().width(width).layer(Layer.SIGNS));
  }

  /** Spawns three sockets, and has a star appear in each that was earned. */
  public static void stars(Node parent, float x, float y, float size, int earned) {
    for (int i = 0; i < 3; i++) {
      Node socket = parent.spawn("socket").at(x + (i - 1) * size * 1.05f, y);
      socket.add(Art.STAR.sprite().width(size).tint(Palette.FADED_INK).opacity(0.25f));
      if (i < earned) {
        socket
            .spawn("star")
            .add(Art.STAR.sprite().width(size))
            .add(new Pop(0.01f, 0.15f * (i + 1)));
      }
    }
  }

  static Label label(String text, float size, Color colour) {
    return Label.of(text).font(Font.BOLD).size(size).tint(colour).layer(Layer.SIGNS);
  }
}
