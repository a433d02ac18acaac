package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

class PictureExamplesTest {
  private static final int RED = 0xFFE8503A;

  // The panel's top is 4.15 m up, at row 21, and each of its pixels covers four.
  @Test
  void theSlimesHintHasAGoldFrame() throws Exception {
    assertThat(ExampleRun.frameOf("slimes", 2).getRGB(480, 27)).isEqualTo(0xFFF2B83A);
  }

  @Test
  void flamesAddUpToFullRed() throws Exception {
    assertThat(ExampleRun.frameOf("campfire", 45).getRGB(480, 425) >>> 16).isEqualTo(0xFFFF);
  }

  // The view is 8.85 m wide, so bounds hold its centre at (-15.57, 7), with 54 pixels to a metre.
  @Test
  void boundsPutThePlayerInTheCornerOffCentre() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("split-screen", 2);

    assertThat(frame.getRGB(162, 162)).isEqualTo(RED);
    assertThat(frame.getRGB(721, 270)).isEqualTo(0xFF4A90F0);
  }

  @Test
  void theVignetteDarkensOnlyTheEdges() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("shaders", 1);

    assertThat(frame.getRGB(480, 170)).isEqualTo(0xFF3F6C99);
    assertThat(frame.getRGB(0, 0) & 0xFF).isBetween(46, 52);
  }
}
