package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PhysicsExamplesTest {
  @Test
  void contactsCollectsTheCoinHearsTheBallAndFindsItAtRest() throws Exception {
    assertThat(ExampleRun.linesOf("contacts"))
        .containsExactly("coins: 1", "thud at 10 m/s", "ball is 9 m below");
  }

  @Test
  void thePlaygroundsPyramidIsDrawnAwakeAtFirstAndAsleepLater() throws Exception {
    assertThat(orangePixelsAtThePyramid(ExampleRun.frameOf("playground", 10))).isGreaterThan(1000);
    assertThat(orangePixelsAtThePyramid(ExampleRun.frameOf("playground", 90))).isZero();
  }

  private static long orangePixelsAtThePyramid(BufferedImage frame) {
    return Arrays.stream(frame.getRGB(920, 300, 280, 250, null, 0, 280))
        .mapToObj(Color::new)
        .filter(c -> c.getRed() > 200 && c.getGreen() > 140 && c.getBlue() < 100)
        .count();
  }
}
