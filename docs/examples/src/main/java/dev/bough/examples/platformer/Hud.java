package dev.bough.examples.platformer;

import dev.bough.core.scene.Node;
import dev.bough.render.Camera;
import dev.bough.render.image.Color;
import dev.bough.render.sheet.SpriteSheet;
import dev.bough.render.text.Font;
import dev.bough.render.text.Label;

/** The count of acorns and a line of text, which ride on the camera. */
final class Hud {
  private final Label count = label("0", 0.9f).align(Label.Align.LEFT);
  private final Label banner = label("Arrows run, Space jumps, Down drops", 0.6f);
  private final Node camera;
  private int acorns;

  Hud(Node camera, SpriteSheet art) {
    this.camera = camera;
    camera.spawnView("icon").at(-11.25f, 6).add(art.sprite("acorn 1").height(1).layer(1));
    camera.spawnView("count").at(-10.625f, 6).add(count);
    camera.spawnView("banner").at(0, 4).add(banner);
  }

  void hear(Fox.News news) {
    switch (news) {
      case ACORN -> {
        count.text(Integer.toString(++acorns));
        banner.text("");
      }
      case HURT -> camera.get(Camera.class).shake(0.3f, 0.3f);
      case HOME -> banner.text("Home, with " + acorns + " acorns!\nR plays again").size(1);
    }
  }

  private static Label label(String text, float size) {
    return Label.of(text).font(Font.BOLD).size(size).outline(0.1f, Color.rgb(0x33222E)).layer(1);
  }
}
