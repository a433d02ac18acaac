package dev.bough.render.screen;

import static dev.bough.render.TestScreens.GREEN;
import static dev.bough.render.TestScreens.RED;
import static dev.bough.render.TestScreens.draw;
import static dev.bough.render.TestScreens.offscreen;
import static dev.bough.render.TestScreens.picture;
import static dev.bough.render.TestScreens.pixelSceneOn;
import static dev.bough.render.TestScreens.plain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Scene;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;

class OffscreenTest {
  @Test
  void theLastFrameOfAFinishedRunCanBeCaptured() {
    try (Offscreen screen = offscreen(32, 16)) {
      Scene scene = pixelSceneOn(screen);
      Sprite sprite = Sprite.box(8, 8);
      scene.spawn().add(sprite);
      Game game = new Game(screen);
      game.afterTick(
          () -> {
            sprite.tint(Color.rgb((int) game.ticks()));
            if (game.ticks() == 5) {
              game.stop();
            }
          });
      game.run(GameState.of(scene));

      assertThat(screen.screenshot().get(16, 8)).isEqualTo(Color.rgb(5));
      assertThat(game.input().viewWidth()).isEqualTo(32);
      assertThat(screen.nanoTime()).isEqualTo(5_000_000_000L / 60);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void moreQuadsThanTheRingHoldsAllArrive(boolean bufferStorage) {
    Configuration.OPENGL_EXTENSION_FILTER.set(
        bufferStorage ? null : List.of("GL_ARB_buffer_storage"));
    try (Offscreen screen = offscreen(300, 250);
        Scene scene = pixelSceneOn(screen)) {
      int[] expected = new int[300 * 250];
      for (int i = 0; i < expected.length; i++) {
        int row = i / 300;
        scene.spawn().at(i % 300 - 149.5f, 124.5f - row).add(new Sprite().tint(Color.rgb(i)));
        expected[i] = i << 8 | 0xFF;
      }
      draw(screen, scene);

      assertThat(picture(screen, scene).rgba()).isEqualTo(expected);
      assertThat(!bufferStorage && GL.getCapabilities().GL_ARB_buffer_storage).isFalse();
    } finally {
      Configuration.OPENGL_EXTENSION_FILTER.set(null);
    }
  }

  @Test
  void twoScreensTakeTurnsAndOneOutlivesTheOther() {
    try (Offscreen first = offscreen(4, 4)) {
      Scene red = pixelSceneOn(first);
      red.spawn().add(Sprite.of(plain(1, 1, RED)).width(4));
      try (Offscreen second = offscreen(8, 8)) {
        Scene green = pixelSceneOn(second);
        green.spawn().add(Sprite.of(plain(1, 1, GREEN)).width(8));
        draw(first, red);
        draw(second, green);

        assertThat(first.screenshot().rgba()).containsOnly(RED.rgba());
        assertThat(second.screenshot().rgba()).containsOnly(GREEN.rgba());
      }
      assertThat(picture(first, red).rgba()).containsOnly(RED.rgba());
    }
  }

  @Test
  void aScreenUsedAfterClosingOrFromAnotherThreadSaysSo() {
    Offscreen screen = offscreen(4, 4);
    try (screen) {
      Runnable misuse = screen::close;
      assertThatThrownBy(CompletableFuture.runAsync(misuse, task -> new Thread(task).start())::join)
          .hasMessageContaining("Use it only there");
      assertThat(screen.screenshot().width()).isEqualTo(4);
    }
    screen.close();

    assertThatThrownBy(screen::screenshot).hasMessageContaining("closed");
    assertThatThrownBy(screen::beginFrame).hasMessageContaining("closed");
  }

  @Test
  void anImpossibleSizeIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Offscreen.open(0, 10));
    assertThatIllegalArgumentException().isThrownBy(() -> Offscreen.open(16_000, 16_000));
  }
}
