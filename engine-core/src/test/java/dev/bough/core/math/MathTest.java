package dev.bough.core.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class MathTest {
  @Test
  void sineAndCosineAreWithinTheirStatedError() {
    SplittableRandom random = new SplittableRandom(1);
    double worst = 0;
    for (int i = 0; i < 200_000; i++) {
      float angle = (float) ((random.nextDouble() - 0.5) * (i % 2 == 0 ? 20 : 2e6));
      worst = Math.max(worst, Math.abs(Trig.sin(angle) - StrictMath.sin(angle)));
      worst = Math.max(worst, Math.abs(Trig.cos(angle) - StrictMath.cos(angle)));
    }

    assertThat(worst).isLessThan(1e-6);
    assertThat(Trig.sin(0)).isZero();
    assertThat(Trig.cos(0)).isOne();
  }

  @Test
  void sinesInBulkHaveTheSameBitsAsOneAtATime() {
    float[] angles = new float[10_000];
    float[] sines = new float[angles.length];
    float[] cosines = new float[angles.length];
    SeededRandom random = new SeededRandom(3);
    for (int i = 0; i < angles.length; i++) {
      angles[i] = random.nextFloat(-Trig.BOUND, Trig.BOUND);
    }

    Trig.sinCos(angles, sines, cosines, angles.length);

    for (int i = 0; i < angles.length; i++) {
      assertThat(sines[i]).isEqualTo(Trig.sin(angles[i]));
      assertThat(cosines[i]).isEqualTo(Trig.cos(angles[i]));
    }
  }

  @Test
  void theRandomSourceIsSplitMix64AsInTheJdk() {
    SeededRandom ours = new SeededRandom(42);
    SplittableRandom theirs = new SplittableRandom(42);

    for (int i = 0; i < 100; i++) {
      assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
    }
  }

  @Test
  void boundedNumbersFillTheirRangeEvenly() {
    SeededRandom random = new SeededRandom(7);
    int[] counts = new int[6];
    for (int i = 0; i < 30_000; i++) {
      counts[random.nextInt(-3, 3) + 3]++;
      counts[(int) random.nextFloat(0, 6)]++;
    }

    assertThat(Arrays.stream(counts)).allSatisfy(n -> assertThat(n).isCloseTo(10_000, within(400)));
    assertThatThrownBy(() -> random.nextInt(0)).hasMessageContaining("above the origin");
  }
}
