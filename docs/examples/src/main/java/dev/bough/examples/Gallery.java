package dev.bough.examples;

import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import dev.bough.render.image.Filter;
import dev.bough.render.image.Image;
import dev.bough.render.screen.Window;
import dev.bough.render.text.Font;
import dev.bough.render.text.Label;
import org.joml.Vector2f;

/** Images, shapes and text, with a ring that follows the mouse. F11 switches to full screen. */
public final class Gallery {
  private static final Color GOLD = Color.rgb(0xF2B83A);

  private Gallery() {}

  public static void main(String[] args) {
    try (Window window = Window.open("Gallery", 960, 540)) {
      Scene scene = Scene.builder().frame(new RenderSystem(window)).build();
      Camera camera = Camera.fit(16, 9).background(Color.rgb(0x27405C));
      scene.spawn("camera").add(camera);
      hangPictures(scene);
      followMouse(scene, camera);

      Game game = new Game(window);
      game.afterTick(
          () -> {
            if (game.input().justPressed(Key.F11)) {
              window.setFullScreen(!window.isFullScreen());
            }
          });
      game.run(GameState.of(scene));
    }
  }

  private static void hangPictures(Scene scene) {
    Image corner = Image.of("ball.png").region(0, 0, 48, 48).filter(Filter.NEAREST);
    scene.spawn().at(-5, 0).add(Sprite.of("ball.png").width(2));
    scene.spawn().at(-2, 0).add(Sprite.of(corner).pixelsPerMetre(24).flip(true, false));
    scene.spawn().at(2, 0).add(Sprite.roundedBox(3, 2, 0.4f).tint(GOLD));
    scene.spawn().at(5, -1).add(Sprite.box(1, 3).pivot(0.5f, 0).opacity(0.5f));
    scene.spawn().at(0, 3.2f).add(Label.of("Gallery").font(Font.BOLD).size(1.2f));
    scene
        .spawn()
        .at(-6, -3)
        .add(Label.of("Two lines,\nset left").size(0.5f).align(Label.Align.LEFT));
  }

  private static void followMouse(Scene scene, Camera camera) {
    Node ring = scene.spawn("ring").add(Sprite.circle(0.4f).outline(0.08f).layer(1));
    Vector2f mouse = new Vector2f();
    SceneSystem follow =
        SceneSystem.of(
            "Follow",
            ticking -> {
              camera.mouse(ticking.input(), mouse);
              ring.at(mouse.x, mouse.y);
            });
    scene.fixedSystems().add(follow);
  }
}
