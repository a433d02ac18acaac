package dev.bough.render;

import static dev.bough.render.TestScreens.offscreen;
import static dev.bough.render.TestScreens.picture;
import static dev.bough.render.TestScreens.sceneOn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.input.Input;
import dev.bough.core.input.InputQueue;
import dev.bough.core.scene.Scene;
import dev.bough.render.image.Color;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.Offscreen;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraTest {
  private final Scene scene = Scene.builder().build();

  @Test
  void fitShowsTheWholeAreaBetweenBars() {
    assertThat(seenAt(Camera.fit(16, 9), 800, 600, 0, 75)).isEqualTo(new Vector2f(-8, 4.5f));
  }

  @Test
  void fillCutsOffWhatDoesNotFit() {
    assertThat(seenAt(Camera.fill(16, 10), 800, 800, 800, 800)).isEqualTo(new Vector2f(5, -5));
  }

  @Test
  void pixelPerfectEnlargesByAWholeNumber() {
    // 1000x700 holds 320x180 three times over, so a metre of 16 pixels covers 48.
    assertThat(seenAt(Camera.pixelPerfect(320, 180, 16), 1000, 700, 548, 254))
        .isEqualTo(new Vector2f(1, 2));
  }

  @Test
  void aHostWithNoSizeCountsAs1280By720() {
    assertThat(seenAt(Camera.ofHeight(9), 0, 0, 0, 0)).isEqualTo(new Vector2f(-8, 4.5f));
  }

  @Test
  void pickingFollowsThePlaceTurnAndZoomOfTheCamera() {
    Camera camera = Camera.fit(8, 6).zoom(2);
    scene.spawn().at(10, 20).add(camera).transform().setRotation((float) Math.PI / 2);
    Input input = input(800, 600, 600, 300);

    assertThat(camera.mouse(input, new Vector2f()).distance(10, 21)).isLessThan(1e-4f);
    assertThat(camera.toScreen(input, 10, 21, new Vector2f()).distance(600, 300)).isLessThan(0.01f);
  }

  @ParameterizedTest
  @CsvSource({"0, 301, 200", "1, 200, 301", "2, 333, 111", "3, 301, 203"})
  void whatIsPickedIsWhatIsDrawnThere(int kind, int width, int height) {
    Camera camera =
        List.of(
                Camera.fit(4, 4),
                Camera.fill(4, 3),
                Camera.ofHeight(5),
                Camera.pixelPerfect(64, 48, 16))
            .get(kind);
    try (Offscreen screen = offscreen(width, height);
        Scene drawn = sceneOn(screen)) {
      drawn.spawn().at(3, -2).add(camera.zoom(1.5f)).transform().setRotation(0.4f).setScale(2);
      Vector2f world = camera.mouse(input(width, height, 120.5f, 70.5f), new Vector2f());
      drawn.spawn().at(world.x, world.y).add(Sprite.circle(0.07f));
      Pixels picture = picture(screen, drawn);

      assertThat(picture.get(120, 70)).isEqualTo(Color.WHITE);
      assertThat(picture.get(128, 70)).isEqualTo(Color.BLACK);
    }
  }

  private Vector2f seenAt(Camera camera, int width, int height, float x, float y) {
    scene.spawn().add(camera);
    return camera.mouse(input(width, height, x, y), new Vector2f());
  }

  private static Input input(int width, int height, float x, float y) {
    InputQueue queue = new InputQueue();
    queue.resize(width, height);
    queue.moveMouse(x, y);
    Input input = new Input();
    queue.latch(input);
    return input;
  }
}
