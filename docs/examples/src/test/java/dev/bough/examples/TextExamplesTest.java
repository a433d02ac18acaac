package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

class TextExamplesTest {
  @Test
  void theTitleIsGoldWithARimAndTheParagraphKeepsToItsWidth() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("lettering", 1);

    assertThat(frame.getRGB(100, 150, 600, 1, null, 0, 600)).contains(0xFFF2B83A, 0xFF000000);
    assertThat(frame.getRGB(100, 300, 600, 150, null, 0, 600)).contains(0xFFFFFFFF);
    assertThat(frame.getRGB(702, 300, 98, 150, null, 0, 98)).containsOnly(0xFF3D6B8C);
  }

  @Test
  void theBubbleLeavesAClearMarginAroundItsWords() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("speech-bubble", 1);

    // Three lines of 28 pixels start at row 40.
    assertThat(frame.getRGB(40, 40, 200, 84, null, 0, 200)).contains(0xFF000000);
    assertThat(frame.getRGB(40, 124, 200, 15, null, 0, 200)).containsOnly(0xFFFFFFFF);
    assertThat(frame.getRGB(100, 142)).isNotEqualTo(0xFFFFFFFF);
  }
}
