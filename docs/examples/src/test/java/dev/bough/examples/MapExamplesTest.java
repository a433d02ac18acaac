package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapExamplesTest {
  private static final String HILL = "src/main/resources/maps/hill.tmx";
  private static final int EARTH = 0xFF7A5538;

  @Test
  void theFirstLevelShowsItsGroundUnderItsSky() throws IOException, InterruptedException {
    BufferedImage frame = ExampleRun.frameOf("first-level", 2);

    assertThat(frame.getRGB(900, 20)).isEqualTo(0xFF9FD3EF);
    assertThat(frame.getRGB(514, 510)).isEqualTo(EARTH);
  }

  @Test
  void aScreenshotIsTheMapAtItsOwnSizeOnNothing(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path out = folder.resolve("hill.png");
    ExampleRun run = ExampleRun.of("map", HILL, "--screenshot", out.toString(), "--no-objects");
    assumeFalse(
        run.errors().toString().contains("OpenGL") && !Boolean.getBoolean("bough.requireGl"));

    BufferedImage picture = ImageIO.read(out.toFile());

    assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(16 * 16, 9 * 16);
    assertThat(picture.getRGB(128, 127)).isEqualTo(EARTH);
    assertThat(picture.getRGB(108, 24)).as("where a ball would be").isZero();
  }

  @Test
  void aBadMapEndsTheViewerWithOneLine(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path cut =
        Files.writeString(
            folder.resolve("cut.tmx"), Files.readString(Path.of(HILL)).substring(0, 100));

    ExampleRun run = ExampleRun.of("map", cut.toString());

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.errors())
        .singleElement()
        .asString()
        .contains("cut.tmx:2: the XML is damaged or cut short");
  }
}
