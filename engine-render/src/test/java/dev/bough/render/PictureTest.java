package dev.bough.render;

import static dev.bough.render.TestScreens.BLUE;
import static dev.bough.render.TestScreens.GREEN;
import static dev.bough.render.TestScreens.RED;
import static dev.bough.render.TestScreens.offscreen;
import static dev.bough.render.TestScreens.picture;
import static dev.bough.render.TestScreens.pixelSceneOn;
import static dev.bough.render.TestScreens.plain;
import static dev.bough.render.TestScreens.sceneOn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.render.image.Color;
import dev.bough.render.image.Filter;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.Offscreen;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL11C;

/** What reaches the pixels, through a real driver. */
class PictureTest {
  private final Offscreen screen = offscreen(64, 48);
  private final Scene scene = pixelSceneOn(screen);

  @AfterEach
  void close() {
    try (screen;
        scene) {
      screen.finish();
      assertThat(GL11C.glGetError()).isZero();
    }
  }

  @ParameterizedTest
  @EnumSource(Filter.class)
  void anImageAtItsOwnSizeIsReproducedExactly(Filter filter) {
    Pixels noise = noise(64, 48);
    scene.spawn().add(Sprite.of(Image.of(noise).filter(filter)).pixelsPerMetre(1));

    assertThat(picture(screen, scene).rgba()).isEqualTo(noise.rgba());
  }

  @Test
  void aRegionIsCutFlippedAndTinted() {
    Pixels sheet = new Pixels(4, 4).fill(Color.WHITE).set(1, 2, RED).set(2, 3, BLUE);
    Image corner = Image.of(sheet).region(1, 1, 3, 3).region(0, 1, 2, 2);
    scene.spawn().add(Sprite.of(corner).width(2).flip(true, false).tint(Color.rgb(0x804020)));
    Pixels picture = picture(screen, scene);

    assertThat(picture.get(32, 23)).isEqualTo(Color.rgb(0x800000));
    assertThat(picture.get(31, 24)).isEqualTo(Color.rgb(0x000020));
    assertThat(picture.get(31, 23)).isEqualTo(Color.rgb(0x804020));
  }

  @ParameterizedTest
  @EnumSource(Filter.class)
  void scrollingTilesShowNoSeamAndNoNeighbour(Filter filter) {
    Pixels sheet = new Pixels(24, 24).fill(RED);
    for (int i = 0; i < 64; i++) {
      sheet.set(8 + i % 8, 8 + i / 8, GREEN);
    }
    Image tile = Image.of(sheet).filter(filter).region(8, 8, 8, 8);
    for (int i = 0; i < 400; i++) {
      scene.spawn().at(i % 20 * 8 - 60, (i - i % 20) * 0.4f - 60).add(Sprite.of(tile).width(8));
    }
    Node camera = scene.find("camera");
    camera.get(Camera.class).zoom(1.3f);
    for (int frame = 0; frame < 100; frame++) {
      camera.at(frame * 0.37f / 1.3f, frame * 0.11f);
      assertThat(Arrays.stream(picture(screen, scene).rgba()).distinct())
          .containsOnly(GREEN.rgba());
    }
  }

  @Test
  void aScaledTransparentEdgeHasNoDarkFringe() {
    screen.setBackground(Color.WHITE);
    Pixels edge = new Pixels(3, 1).set(0, 0, Color.WHITE).set(1, 0, Color.WHITE.withAlpha(0.5f));
    scene.spawn().add(Sprite.of(Image.of(edge)).width(60));

    assertThat(picture(screen, scene).rgba()).containsOnly(Color.WHITE.rgba());
  }

  @Test
  void aClearBackgroundGivesStraightAlpha() {
    screen.setBackground(Color.CLEAR);
    scene.spawn().add(Sprite.of(plain(4, 4, Color.rgba(0xFF000080))).width(4));
    Pixels picture = picture(screen, scene);

    assertThat(picture.get(32, 24)).isEqualTo(Color.rgba(0xFF000080));
    assertThat(picture.get(0, 0)).isEqualTo(Color.CLEAR);
  }

  @Test
  void shapesCoverTheirTrueArea() {
    assertThat(areaOf(Sprite.circle(20), 0)).isCloseTo(Math.PI * 400, within(3.0));
    assertThat(areaOf(Sprite.circle(20).outline(5), 0)).isCloseTo(Math.PI * 175, within(3.0));
    assertThat(areaOf(Sprite.box(30, 10), 0)).isEqualTo(300);
    assertThat(areaOf(Sprite.box(30, 10), 0.5f)).isCloseTo(300, within(2.0));
    assertThat(areaOf(Sprite.box(30, 10).outline(2), 0)).isCloseTo(300 - 26 * 6, within(1.0));
    assertThat(areaOf(Sprite.box(30, 10).outline(9), 0)).isCloseTo(300, within(1.0));
    assertThat(areaOf(Sprite.roundedBox(30, 20, 8), 0))
        .isCloseTo(600 - (4 - Math.PI) * 64, within(3.0));
    assertThat(areaOf(Sprite.circle(0), 0)).isZero();
  }

  @Test
  void anOverlaySceneDimsTheOneBelowInsideItsViewport() {
    scene.spawn().add(Sprite.box(64, 48));
    try (Scene pause = sceneOn(screen)) {
      pause.spawn().add(Camera.fit(1, 1).background(Color.rgba(0x00000080)));
      pause.spawn().add(Sprite.box(9, 0.25f).tint(RED));
      Pixels picture = picture(screen, scene, pause);

      assertThat(picture.get(8, 0)).isEqualTo(Color.rgb(0x7F7F7F));
      assertThat(picture.get(8, 24)).isEqualTo(RED);
      assertThat(picture.get(7, 24)).isEqualTo(Color.WHITE);
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {0, 0.013f, 1 / 24f, 0.3f})
  void aPixelPerfectViewShowsEveryArtPixelAsAnEqualSquare(float cameraX) {
    Pixels art = noise(5, 5);
    scene.find("camera").at(cameraX, cameraX).add(Camera.pixelPerfect(21, 15, 4));
    scene.spawn().add(Sprite.of(Image.of(art)).pixelsPerMetre(4));
    int[] shown = picture(screen, scene).rgba();

    for (int color : art.rgba()) {
      assertThat(Arrays.stream(shown).filter(each -> each == color).count()).isEqualTo(9);
    }
  }

  @Test
  void orderHoldsAcrossPagesAndTexturesOfTheirOwn() {
    List<Image> images =
        List.of(
            plain(2000, 2000, RED),
            plain(3000, 2, GREEN),
            plain(2000, 2000, BLUE),
            plain(1, 1, Color.WHITE));
    for (int i = 0; i < 4; i++) {
      scene.spawn().add(Sprite.of(images.get(i)).size(40 - 10 * i, 10));
    }
    Pixels picture = picture(screen, scene);

    assertThat(
            List.of(
                picture.get(14, 24), picture.get(19, 24), picture.get(24, 24), picture.get(29, 24)))
        .containsExactly(RED, GREEN, BLUE, Color.WHITE);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 2100})
  void unloadingShowsTheFileAsItNowIs(int width, @TempDir Path folder) {
    Path file = folder.resolve("a.png");
    Image image = Image.of(AssetFile.of(file));
    new Pixels(width, width / 4).fill(RED).writePng(file);
    scene.spawn().add(Sprite.of(image).width(40));
    assertThat(picture(screen, scene).get(32, 24)).isEqualTo(RED);

    new Pixels(8, 8).fill(GREEN).writePng(file);
    screen.unload(image);
    assertThat(picture(screen, scene).get(32, 6)).isEqualTo(GREEN);
  }

  private double areaOf(Sprite shape, float angle) {
    Node node = scene.spawn().add(shape);
    node.transform().setRotation(angle);
    int[] rgba = picture(screen, scene).rgba();
    node.despawn();
    return Arrays.stream(rgba).map(each -> each >>> 24).sum() / 255.0;
  }

  private static Pixels noise(int width, int height) {
    Pixels pixels = new Pixels(width, height);
    Random random = new Random(1);
    Arrays.setAll(pixels.rgba(), i -> random.nextInt() | 0xFF);
    return pixels;
  }
}
