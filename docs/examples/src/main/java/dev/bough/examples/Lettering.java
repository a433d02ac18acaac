package dev.bough.examples;

import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Scene;
import dev.bough.render.RenderSystem;
import dev.bough.render.image.Color;
import dev.bough.render.screen.Window;
import dev.bough.render.text.Font;
import dev.bough.render.text.Label;

/** An outlined title over a wrapped paragraph. Arguments: your own text, then fallback fonts. */
public final class Lettering {
  private static final String STORY =
      "The first fruit of the year fell at five, and the office staff left at once."
          + " Καλή όρεξη! Приятного аппетита!";

  private Lettering() {}

  public static void main(String[] args) {
    String story = args.length > 0 ? args[0] : STORY;
    Font font = Font.DEFAULT;
    for (int i = 1; i < args.length; i++) {
      font = font.withFallback(Font.of(args[i]));
    }
    try (Window window = Window.open("Lettering", 800, 600)) {
      window.setBackground(Color.rgb(0x3D6B8C));
      Scene scene = Scene.builder().frame(new RenderSystem(window)).build();

      Label title = Label.of("Harvest").font(Font.BOLD).size(3).tint(Color.rgb(0xF2B83A));
      title.outline(0.05f, Color.BLACK).shadow(0, -0.05f, Color.BLACK);
      scene.spawn("title").at(0, 3).add(title);

      Label paragraph = Label.of(story).font(font).size(0.7f).align(Label.Align.LEFT).wrap(12);
      scene.spawn("paragraph").at(-6, -1.5f).add(paragraph);

      new Game(window).run(GameState.of(scene));
    }
  }
}
