package dev.bough.render;

import dev.bough.core.scene.Scene;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.Offscreen;
import dev.bough.render.screen.Screen;
import dev.bough.render.screen.Window;
import dev.bough.render.testing.TestScreen;

/** Opens screens for tests, which are skipped without one unless {@code bough.requireGl} is set. */
public final class TestScreens {
  public static final Color RED = Color.rgb(0xFF0000);
  public static final Color GREEN = Color.rgb(0x00FF00);
  public static final Color BLUE = Color.rgb(0x0000FF);

  private TestScreens() {}

  /** Opens a screen with a black background. */
  public static Offscreen offscreen(int width, int height) {
    return blackened(TestScreen.open(width, height));
  }

  public static Window window(int width, int height) {
    return blackened(TestScreen.open(() -> Window.open("Test", width, height)));
  }

  public static Scene sceneOn(Screen screen) {
    return Scene.builder().frame(new RenderSystem(screen)).build();
  }

  /** Makes a scene in which a metre is a pixel, with the origin at the screen's centre. */
  public static Scene pixelSceneOn(Screen screen) {
    Scene scene = sceneOn(screen);
    scene.spawn("camera").add(Camera.ofHeight(screen.height()));
    return scene;
  }

  public static void draw(Screen screen, Scene... scenes) {
    screen.beginFrame();
    for (Scene scene : scenes) {
      scene.frame(0, 1);
    }
    screen.present();
  }

  public static Pixels picture(Screen screen, Scene... scenes) {
    draw(screen, scenes);
    return screen.screenshot();
  }

  public static Image plain(int width, int height, Color color) {
    return Image.of(new Pixels(width, height).fill(color));
  }

  private static <T extends Screen> T blackened(T screen) {
    screen.setBackground(Color.BLACK);
    return screen;
  }
}
