package dev.bough.core.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.math.SeededRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PointIndexTest {
  @ParameterizedTest
  @ValueSource(floats = {0.5f, 30, 1e4f, 1e12f})
  void searchesAgreeWithLookingAtEveryPointHoweverTheyAreSpread(float spread) {
    SeededRandom random = new SeededRandom(6);
    PointIndex index = new PointIndex(1);
    for (int count : new int[] {0, 1, 700, 40}) {
      float[] x = new float[count];
      float[] y = new float[count];
      for (int i = 0; i < count; i++) {
        x[i] = i % 5 == 4 ? x[i - 1] : random.nextFloat(-spread, spread);
        y[i] = i % 5 == 4 ? y[i - 1] : random.nextFloat(-spread, spread);
      }
      index.build(x, y, count);
      for (int search = 0; search < 50; search++) {
        float atX = random.nextFloat(-spread, spread);
        float atY = random.nextFloat(-spread, spread);
        float radius = spread * random.pick(List.of(0.02f, 0.3f, 5f));
        Function<Integer, Float> distance =
            i -> (x[i] - atX) * (x[i] - atX) + (y[i] - atY) * (y[i] - atY);
        List<Integer> expected =
            IntStream.range(0, count)
                .boxed()
                .filter(i -> distance.apply(i) <= radius * radius)
                .toList();
        List<Integer> found = new ArrayList<>();

        index.within(atX, atY, radius, (i, pointX, pointY) -> found.add(i));

        assertThat(found.stream().sorted().toList()).isEqualTo(expected);
        assertThat(index.nearest(atX, atY, radius))
            .isEqualTo(expected.stream().min(Comparator.comparing(distance)).orElse(-1));
      }
    }
  }

  @Test
  void aPointThatIsNotFiniteIsRefusedByItsIndex() {
    float[] values = {0, Float.NaN};

    assertThatThrownBy(() -> new PointIndex(1).build(values, values, 2))
        .hasMessageStartingWith("Point 1");
  }
}
