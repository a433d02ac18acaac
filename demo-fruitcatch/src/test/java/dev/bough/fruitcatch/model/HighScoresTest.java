package dev.bough.fruitcatch.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HighScoresTest {
  private final HighScores table = new HighScores();

  @Test
  void keepsTheFiveBestInOrder() {
    for (int score : new int[] {30, 70, 10, 50, 60, 20, 40, 5}) {
      enter(score, 1);
    }

    assertThat(table.entries())
        .extracting(HighScores.Entry::score)
        .containsExactly(70, 60, 50, 40, 30);
  }

  @Test
  void aTieGoesBelowTheEarlierRoundAndIsNoRecord() {
    assertThat(enter(50, 1)).isTrue();
    assertThat(enter(50, 2)).isFalse();

    assertThat(table.entries()).extracting(HighScores.Entry::caught).containsExactly(1, 2);
  }

  @Test
  void aRoundWithNoPointsIsNotKept() {
    assertThat(enter(0, 0)).isFalse();
    assertThat(table.entries()).isEmpty();
  }

  private boolean enter(int score, int caught) {
    return table.enter(new HighScores.Entry(score, caught, 0));
  }
}
