package dev.bough.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.math.SeededRandom;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreeIdsTest {
  @ParameterizedTest
  @CsvSource({"10, 16", "600, 800", "960, 1008"})
  void underEndlessChurnNoIdIsOutTwiceAndTheyStaySmall(int live, int limit) {
    FreeIds ids = new FreeIds();
    SeededRandom random = new SeededRandom(live);
    int[] held = new int[live];
    Arrays.setAll(held, unused -> ids.take());
    for (int i = 0; i < 50 * live; i++) {
      int slot = random.nextInt(live);
      ids.giveBack(held[slot]);
      held[slot] = ids.take();
    }

    assertThat(held).doesNotHaveDuplicates();
    assertThat(Arrays.stream(held).noneMatch(ids::isFree)).isTrue();
    assertThat(ids.end()).isLessThanOrEqualTo(limit);
  }
}
