package dev.bough.render.internal.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AlphaTest {
  @Test
  void everyChannelIsMultipliedToTheNearestLevel() {
    assertThat(IntStream.range(0, 1 << 16).filter(i -> !isRight(i >> 8, i & 0xFF))).isEmpty();
  }

  private static boolean isRight(int level, int alpha) {
    int rgba = 0;
    int expected = 0;
    for (int channel : new int[] {level, 255 - level, level ^ 0x55}) {
      rgba = (rgba | channel) << 8;
      expected = (expected | Math.round(channel * alpha / 255f)) << 8;
    }
    return Alpha.premultiply(rgba | alpha) == (expected | alpha);
  }
}
