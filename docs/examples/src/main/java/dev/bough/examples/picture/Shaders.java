package dev.bough.examples.picture;

import dev.bough.core.input.MouseButton;
import dev.bough.core.loop.Fade;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.SceneState;
import dev.bough.core.scene.Scene;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.effect.Shader;
import dev.bough.render.image.Color;
import dev.bough.render.screen.Window;
import java.util.List;

/** A shader on a sprite and one on the whole screen. Click to fade to the next room. */
public final class Shaders {
  private static final List<Color> WALLS = List.of(Color.rgb(0x3F6C99), Color.rgb(0x7A5A99));

  private Shaders() {}

  static final class Room extends SceneState {
    private final Window window;
    private final int number;

    Room(Window window, int number) {
      super(Scene.builder().frame(new RenderSystem(window)).build());
      this.window = window;
      this.number = number;
      scene().spawn("camera").add(Camera.fit(16, 9).background(WALLS.get(number % WALLS.size())));
      for (int i = 0; i < 4; i++) {
        Shader ripple = Shader.of("shaders/ripple.frag").set("strength", 0.02f * i);
        scene().spawn().at(3.6f * i - 5.4f, 0).add(Sprite.of("ball.png").width(3).shader(ripple));
      }
    }

    @Override
    public void update(Game game) {
      super.update(game);
      if (game.input().justPressed(MouseButton.LEFT)) {
        game.states().change(new Room(window, number + 1), Fade.of(0.6f));
      }
    }
  }

  public static void main(String[] args) {
    try (Window window = Window.open("Shaders", 960, 540)) {
      window.setEffects(Shader.of("shaders/vignette.frag"));
      new Game(window).run(new Room(window, 0));
    }
  }
}
