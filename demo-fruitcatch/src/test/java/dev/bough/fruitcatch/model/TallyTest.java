package dev.bough.fruitcatch.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TallyTest {
  private final Tally tally = new Tally();

  @Test
  void everyFourCatchesInARowRaiseTheMultiplierUpToFive() {
    catchApples(24);

    assertThat(tally.score()).isEqualTo(10 * (4 * (1 + 2 + 3 + 4) + 8 * 5));
  }

  @Test
  void aMistakeResetsTheMultiplier() {
    catchApples(5);
    tally.breakStreak();

    assertThat(tally.countCatch(25)).isEqualTo(25);
    assertThat(tally.score()).isEqualTo(4 * 10 + 20 + 25);
  }

  private void catchApples(int count) {
    for (int i = 0; i < count; i++) {
      tally.countCatch(10);
    }
  }
}
