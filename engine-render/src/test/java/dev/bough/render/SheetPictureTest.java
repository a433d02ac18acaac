package dev.bough.render;

import static dev.bough.render.TestScreens.BLUE;
import static dev.bough.render.TestScreens.GREEN;
import static dev.bough.render.TestScreens.RED;
import static dev.bough.render.TestScreens.offscreen;
import static dev.bough.render.TestScreens.picture;
import static dev.bough.render.TestScreens.pixelSceneOn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.bough.core.animation.Animator;
import dev.bough.core.animation.Clip;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.render.draw.NinePatch;
import dev.bough.render.draw.NinePatchSprite;
import dev.bough.render.image.Color;
import dev.bough.render.image.Filter;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.Offscreen;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Frames, packed regions and nine-patches. */
class SheetPictureTest {
  private final Offscreen screen = offscreen(32, 32);
  private final Scene scene = pixelSceneOn(screen);

  @AfterEach
  void close() {
    scene.close();
    screen.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 1})
  void aPackedFrameLooksAsItDidBeforePacking(int turn) {
    Pixels original = new Pixels(10, 8);
    Pixels sheet = new Pixels(12, 12).fill(RED);
    for (int x = 0; x < 5; x++) {
      for (int y = 0; y < 3; y++) {
        original.set(1 + x, 4 + y, coded(x, y));
        int across = turn == 0 ? x : turn > 0 ? 2 - y : y;
        int down = turn == 0 ? y : turn > 0 ? x : 4 - x;
        sheet.set(2 + across, 6 + down, coded(x, y));
      }
    }
    Image stored =
        turn == 0
            ? Image.of(sheet).region(2, 6, 5, 3)
            : Image.of(sheet).region(2, 6, 3, 5).turned(turn > 0);
    Image packed = stored.trimmed(1, 4, 10, 8);
    List<Function<Image, Component>> uses =
        List.of(
            image -> Sprite.of(image).pixelsPerMetre(1),
            image -> Sprite.of(image).width(10).pivot(0, 1).flip(true, true),
            image -> Sprite.of(image.region(2, 1, 6, 4)).pixelsPerMetre(1),
            image -> NinePatchSprite.of(NinePatch.of(image.filter(Filter.NEAREST), 3), 14, 10, 1));

    for (Function<Image, Component> use : uses) {
      assertThat(shown(use.apply(packed)).rgba())
          .contains(coded(1, 0).rgba())
          .isEqualTo(shown(use.apply(Image.of(original))).rgba());
    }
  }

  @Test
  void aNinePatchKeepsItsBordersAndStretchesTheRest() {
    Pixels picture = shown(NinePatchSprite.of(codedPatch(), 32, 32, 1));

    for (int x = 0; x < 32; x++) {
      for (int y = 0; y < 32; y++) {
        int fromX = x < 1 ? x : x < 29 ? 1 : x - 27;
        int fromY = Math.min(y, 2);
        assertThat(picture.get(x, y)).isEqualTo(coded(fromX, fromY));
      }
    }
  }

  @Test
  void bordersShrinkToFitASmallNinePatch() {
    Pixels picture = shown(NinePatchSprite.of(codedPatch(), 4, 2, 0.1f));

    assertThat(picture.get(13, 16)).isEqualTo(Color.BLACK);
    assertThat(picture.get(14, 15)).isEqualTo(coded(0, 0));
    assertThat(picture.get(17, 16)).isEqualTo(coded(4, 1));
    assertThat(picture.get(18, 16)).isEqualTo(Color.BLACK);
  }

  @Test
  void bordersThatLeaveNoMiddleAreRefused() {
    NinePatch patch = NinePatch.of(Image.of(new Pixels(4, 9)), 2);

    assertThatThrownBy(() -> shown(NinePatchSprite.of(patch, 9, 9, 1)))
        .hasMessageContaining("no middle in its 4x9 pixels");
  }

  @Test
  void aSpriteShowsTheFrameOfItsAnimator() {
    Pixels sheet = new Pixels(2, 2).set(0, 0, RED).set(1, 0, GREEN).set(0, 1, BLUE);
    Node node = scene.spawn("hero").add(Sprite.of(Image.of(sheet).grid(1, 1, 2, 3)).width(8));
    assertThat(picture(screen, scene).get(16, 16)).isEqualTo(RED);

    Animator.of(node).play(Clip.of("blink", 1 / 60f, 2, 1, 3));
    assertThat(picture(screen, scene).get(16, 16)).isEqualTo(BLUE);
    scene.tick();
    assertThat(picture(screen, scene).get(16, 16)).isEqualTo(GREEN);
    scene.tick();
    assertThatThrownBy(() -> picture(screen, scene))
        .hasMessageContainingAll("frame 3", "blink", "hero", "0 to 2");
  }

  private static NinePatch codedPatch() {
    Pixels pixels = new Pixels(5, 3);
    for (int i = 0; i < 15; i++) {
      pixels.set(i % 5, i / 5, coded(i % 5, i / 5));
    }
    return NinePatch.of(Image.of(pixels), 1, 2, 3, 0);
  }

  private static Color coded(int x, int y) {
    return Color.rgb((40 * x) << 16 | (60 * y) << 8 | 0xFF);
  }

  private Pixels shown(Component component) {
    Node node = scene.spawn().add(component);
    Pixels picture = picture(screen, scene);
    node.despawn();
    return picture;
  }
}
