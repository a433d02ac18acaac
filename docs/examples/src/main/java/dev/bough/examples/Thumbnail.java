package dev.bough.examples;

import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Scene;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import dev.bough.render.screen.Offscreen;
import java.nio.file.Path;

/** Draws one frame with no window, and saves it with a transparent background. */
public final class Thumbnail {
  private Thumbnail() {}

  public static void main(String[] args) {
    Path file = Path.of(args.length > 0 ? args[0] : "thumbnail.png");
    try (Offscreen screen = Offscreen.open(128, 128)) {
      screen.setBackground(Color.CLEAR);
      Scene scene = Scene.builder().frame(new RenderSystem(screen)).build();
      scene.spawn().add(Camera.fit(1.5f, 1.5f)).add(Sprite.of("ball.png"));
      new Game(screen).afterTick(screen::requestClose).run(GameState.of(scene));
      screen.screenshot().writePng(file);
    }
    System.out.println("Saved " + file);
  }
}
