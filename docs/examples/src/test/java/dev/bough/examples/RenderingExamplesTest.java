package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bough.render.screen.GraphicsException;
import dev.bough.render.screen.Offscreen;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderingExamplesTest {
  private static final int BALL = 0xFFE8503A;

  // At 50 pixels a metre, the floor's top at y = -2.5 is row 425.
  @Test
  void theFirstProgramsBallComesToRestOnTheFloor() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("first-program", 480);

    assertThat(frame.getRGB(400, 420)).isEqualTo(BALL);
    assertThat(frame.getRGB(400, 428)).isEqualTo(0xFFFFFFFF);
  }

  @Test
  void theGalleryShowsItsBallAndItsGoldBox() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("gallery", 2);

    assertThat(frame.getRGB(180, 290)).isEqualTo(BALL);
    assertThat(frame.getRGB(600, 270)).isEqualTo(0xFFF2B83A);
  }

  @Test
  void theHealthBarIsThreeQuartersFull() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("own-drawable", 1);

    assertThat(frame.getRGB(424, 225)).isEqualTo(0xFF4CC35A);
    assertThat(frame.getRGB(425, 225)).isEqualTo(0xFF000000);
  }

  @Test
  void theThumbnailIsTransparentAroundTheBall(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("a.png");
    try {
      Offscreen.open(1, 1).close();
    } catch (GraphicsException e) {
      assumeTrue(Boolean.getBoolean("bough.requireGl"), e.getMessage());
    }
    assertThat(ExampleRun.linesOf("thumbnail", file.toString())).containsExactly("Saved " + file);
    BufferedImage picture = ImageIO.read(file.toFile());

    assertThat(picture.getRGB(64, 80)).isEqualTo(BALL);
    assertThat(picture.getRGB(2, 2)).isZero();
  }
}
