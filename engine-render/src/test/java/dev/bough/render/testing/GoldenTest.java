package dev.bough.render.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.scene.Scene;
import dev.bough.core.testing.TestGame;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.Offscreen;
import dev.bough.render.text.Label;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenTest {
  private static final Color GREY = Color.rgb(0x808080);

  @TempDir Path folder;
  private Golden golden;

  @BeforeEach
  void keepAGreyPicture() {
    golden = at("grey é.png");
    grey().writePng(golden.file());
  }

  @Test
  void eachChannelMayBeOffByTheToleranceAndNoMore() throws IOException {
    golden.check(grey().set(0, 0, Color.rgba(0x837D80FF)).set(1, 0, Color.rgba(0x808080FC)));
    assertThat(failures()).isEmpty();
    for (int rgba : new int[] {0x848080FF, 0x807C80FF, 0x808084FF, 0x808080FB}) {
      Pixels off = grey().set(0, 0, Color.rgba(rgba));
      assertThatThrownBy(() -> golden.check(off)).isInstanceOf(AssertionError.class);
      golden.tolerance(4).check(off);
    }
  }

  @Test
  void soManyPixelsMayStray() {
    Pixels two = grey().set(0, 0, Color.WHITE).set(3, 2, Color.BLACK);
    golden.strayPixels(2).check(two);
    assertThatThrownBy(() -> golden.strayPixels(1).check(two)).hasMessageStartingWith("2 pixels");
  }

  @Test
  void theColourOfAClearPixelDoesNotCount() {
    grey().set(0, 0, Color.rgba(0xFF000000)).writePng(golden.file());
    golden.tolerance(0).check(grey().set(0, 0, Color.rgba(0x00FF0000)));
    assertThatThrownBy(() -> golden.check(grey())).hasMessageContaining("up to 255");
  }

  @Test
  void aFailureLeavesTheFrameAndTheDifferenceUntilTheCheckPasses() throws IOException {
    Pixels frame = grey().set(2, 1, Color.WHITE);
    assertThatThrownBy(() -> golden.check(frame))
        .hasMessageContainingAll(
            "(2, 1)", "up to 127", "grey é.actual.png", "grey é.difference.png", "acceptGolden");

    List<Path> files = failures();
    assertThat(read(files.get(0)).rgba()).isEqualTo(frame.rgba());
    assertThat(read(files.get(1)).rgba())
        .isEqualTo(grey().fill(Color.rgb(0x404040)).set(2, 1, Color.rgb(0xFF0000)).rgba());
    assertThat(read(golden.file()).rgba()).isEqualTo(grey().rgba());

    golden.check(grey());
    assertThat(failures()).isEmpty();
  }

  @Test
  void aMissingDamagedOrDifferentlySizedPictureFailsUntilItIsAccepted() throws IOException {
    Files.writeString(folder.resolve("damaged.png"), "no picture");
    new Pixels(9, 9).writePng(folder.resolve("large.png"));
    assertThatThrownBy(() -> at("new/one.png").check(grey())).hasMessageContaining("no picture");
    assertThatThrownBy(() -> at("damaged.png").check(grey())).isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> at("large.png").check(grey())).hasMessageContainingAll("9x9", "4x3");

    for (String name : List.of("new/one.png", "damaged.png", "large.png")) {
      at(name).accepting(true).check(grey());
      assertThat(read(folder.resolve(name)).rgba()).isEqualTo(grey().rgba());
    }
    assertThat(failures()).isEmpty();
  }

  @Test
  void acceptingRewritesOnlyWhatWouldFail() {
    golden.accepting(true).check(grey().fill(Color.rgb(0x818181)));
    assertThat(read(golden.file()).get(0, 0)).isEqualTo(GREY);
    golden.accepting(true).check(grey().fill(Color.WHITE));
    assertThat(read(golden.file()).get(0, 0)).isEqualTo(Color.WHITE);
  }

  @Test
  void picturesOfOneNameKeepTheirFailuresApart() throws IOException {
    assertThatThrownBy(() -> at("a/title.png").check(grey())).isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> at("b/title.png").check(grey())).isInstanceOf(AssertionError.class);
    assertThat(failures()).hasSize(2);
  }

  @Test
  void rangesAreChecked() {
    assertThatIllegalArgumentException().isThrownBy(() -> golden.tolerance(256));
    assertThatIllegalArgumentException().isThrownBy(() -> golden.strayPixels(-1));
  }

  @Test
  void gamesOnFourThreadsDrawWhatEachDrawsAlone() throws Exception {
    int threads = 4;
    for (int number = 0; number < threads; number++) {
      draw(number, new CyclicBarrier(1), at(number + ".png").accepting(true));
    }
    CyclicBarrier together = new CyclicBarrier(threads);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<Future<Color>> corners = new ArrayList<>();
      for (int i = 0; i < 2 * threads; i++) {
        int number = i % threads;
        corners.add(pool.submit(() -> draw(number, together, at(number + ".png").tolerance(0))));
      }
      for (int i = 0; i < corners.size(); i++) {
        assertThat(corners.get(i).get()).isEqualTo(colorOf(i % threads));
      }
    } finally {
      pool.shutdownNow();
    }
  }

  /** Draws an image and text, in step with other threads, and returns the top left pixel. */
  private static Color draw(int number, CyclicBarrier together, Golden golden) throws Exception {
    try (Offscreen screen = TestScreen.open(64 + number, 48);
        TestGame game = new TestGame(screen)) {
      Scene scene = Scene.builder().frame(new RenderSystem(screen)).build();
      scene.spawn().add(Camera.ofHeight(2));
      scene.spawn().add(Sprite.of(Image.of(new Pixels(2, 2).fill(colorOf(number)))).size(9, 9));
      scene.spawn().add(Label.of("No. " + number));
      game.start(scene);
      for (int tick = 0; tick < 5; tick++) {
        together.await(1, TimeUnit.MINUTES);
        game.advance(1);
      }
      golden.check(screen);
      return screen.screenshot().get(0, 0);
    }
  }

  private static Color colorOf(int number) {
    return Color.rgb(0x300010 * number + 0x2000);
  }

  private Golden at(String name) {
    return Golden.of(folder.resolve(name)).failures(folder.resolve("failures")).accepting(false);
  }

  private List<Path> failures() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.startsWith(golden.failures()) && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }

  private static Pixels grey() {
    return new Pixels(4, 3).fill(GREY);
  }

  private static Pixels read(Path file) {
    return Pixels.read(AssetFile.of(file));
  }
}
