package dev.bough.render.text;

import static dev.bough.render.TestScreens.draw;
import static dev.bough.render.TestScreens.pixelSceneOn;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.scene.Scene;
import dev.bough.render.screen.DryScreen;
import dev.bough.render.screen.DryScreen.DrawnQuad;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Fonts and readings that the tests of text share. */
final class TestFonts {
  private TestFonts() {}

  /** Returns a font of Debian's fonts-noto-core, or skips the test. */
  static Font noto(String script) {
    Path file = Path.of("/usr/share/fonts/truetype/noto/NotoSans" + script + "-Regular.ttf");
    assumeTrue(Files.exists(file), "Needs the package fonts-noto-core.");
    return new Font(AssetFile.of(file));
  }

  static List<String> linesOf(TextBlock block) {
    return IntStream.range(0, block.lineCount())
        .mapToObj(line -> block.text().substring(block.lineStart(line), block.lineEnd(line)))
        .toList();
  }

  /** Draws a label at the centre of 800 by 600 pixels, where a metre is a pixel. */
  static List<DrawnQuad> quadsOf(Label label) {
    try (DryScreen screen = DryScreen.open(800, 600);
        Scene scene = pixelSceneOn(screen)) {
      scene.spawn().add(label);
      screen.record(true);
      draw(screen, scene);
      return screen.recorded();
    }
  }
}
