package dev.bough.render.asset;

import static dev.bough.render.TestScreens.GREEN;
import static dev.bough.render.TestScreens.RED;
import static dev.bough.render.TestScreens.picture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.asset.AssetScope;
import dev.bough.core.asset.Assets;
import dev.bough.core.audio.Audio;
import dev.bough.core.audio.Sound;
import dev.bough.core.scene.Scene;
import dev.bough.render.Sprite;
import dev.bough.render.TestScreens;
import dev.bough.render.audio.LoopbackAudio;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.Screen;
import dev.bough.render.text.Font;
import dev.bough.render.text.Label;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeviceAssetsTest {
  @TempDir Path folder;

  @Test
  void anImageStaysOnTheScreenUntilItsScopeCloses() {
    Path file = folder.resolve("tile.png");
    new Pixels(4, 4).fill(RED).writePng(file);
    try (Screen screen = TestScreens.offscreen(8, 8);
        Assets assets = DeviceAssets.open(screen)) {
      AssetScope level = assets.scope();
      Image tile = level.get(Image.class, AssetFile.of(file));
      new Pixels(4, 4).fill(GREEN).writePng(file);
      Scene scene = TestScreens.pixelSceneOn(screen);
      scene.spawn().add(Sprite.of(tile).size(8, 8));
      assertThat(picture(screen, scene).get(4, 4)).isEqualTo(RED);
      level.close();
      assertThat(picture(screen, scene).get(4, 4)).isEqualTo(GREEN);
    }
  }

  @Test
  void textThatOutlivesItsFontsScopeLoadsTheFontAgain() throws IOException {
    Path file = Files.write(folder.resolve("title.ttf"), Font.BOLD.file().readBytes());
    try (Screen screen = TestScreens.offscreen(64, 32);
        Assets assets = DeviceAssets.open(screen)) {
      AssetScope level = assets.scope();
      Font font = level.get(Font.class, AssetFile.of(file));
      Scene scene = TestScreens.pixelSceneOn(screen);
      scene.spawn().add(Label.of("Bough").font(font).size(16));
      int[] before = picture(screen, scene).rgba();
      level.close();
      assertThat(picture(screen, scene).rgba())
          .isEqualTo(before)
          .isNotEqualTo(picture(screen).rgba());

      try (AssetScope next = assets.scope()) {
        next.get(Font.class, font.file());
      }
      Files.delete(file);
      assertThatThrownBy(() -> assets.scope().get(Font.class, font.file()))
          .isInstanceOf(AssetException.class)
          .hasMessageContaining("title.ttf: not found");
    }
  }

  @Test
  void everyImageFontAndSoundInTheCorpusLoadsInTheBackground() throws IOException {
    String corpus = System.getProperty("bough.corpus");
    assumeTrue(corpus != null, "bough.corpus is not set");
    Map<String, Class<?>> types =
        Map.of(
            "png",
            Image.class,
            "jpg",
            Image.class,
            "ttf",
            Font.class,
            "fnt",
            Font.class,
            "wav",
            Sound.class,
            "ogg",
            Sound.class);
    try (Screen screen = TestScreens.offscreen(8, 8);
        Audio audio = LoopbackAudio.open();
        Assets assets = DeviceAssets.open(screen, audio);
        Stream<Path> files = Files.walk(Path.of(corpus))) {
      AssetScope all = assets.scope();
      for (Path file : files.sorted().toList()) {
        Class<?> type = types.get(file.toString().replaceAll(".*\\.", ""));
        if (type != null && Files.isRegularFile(file)) {
          all.load(type, AssetFile.of(file));
        }
      }
      while (!all.update()) {
        Thread.onSpinWait();
      }
      assertThat(all.failures()).isEmpty();
      assertThat(assets.size()).isGreaterThan(300);
      all.close();
      assertThat(assets.size()).isZero();
    }
  }
}
