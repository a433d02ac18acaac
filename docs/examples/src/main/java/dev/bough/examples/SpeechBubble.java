package dev.bough.examples;

import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Scene;
import dev.bough.render.RenderSystem;
import dev.bough.render.draw.Canvas;
import dev.bough.render.draw.Drawable;
import dev.bough.render.image.Color;
import dev.bough.render.screen.Window;
import dev.bough.render.text.TextBlock;

/** Measures text to fit a bubble around it, in pixels. */
public final class SpeechBubble {
  private SpeechBubble() {}

  /** Words on a rounded box at the top left of the screen. */
  public static final class Bubble extends Drawable<Bubble> {
    private final TextBlock words = new TextBlock().size(24).wrap(300).snap(true);

    Bubble(String text) {
      words.text(text);
    }

    @Override
    public void draw(Canvas canvas) {
      canvas.useScreenSpace();
      words.layOut(canvas);
      float left = 40;
      float top = canvas.viewportHeight() - 40;
      float x = left + words.width() / 2;
      float y = top - words.height() / 2;
      canvas.roundedBox(x, y, words.width() + 32, words.height() + 32, 12, 0, rgba());
      words.draw(canvas, left, top, Color.BLACK.rgba());
    }
  }

  public static void main(String[] args) {
    try (Window window = Window.open("Speech bubble", 800, 600)) {
      Scene scene = Scene.builder().frame(new RenderSystem(window)).build();
      scene
          .spawn()
          .add(new Bubble("Mind the low branches, and leave the green ones for tomorrow."));
      new Game(window).run(GameState.of(scene));
    }
  }
}
