package dev.bough.fruitcatch.profile;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HighScoresTest {
  private HighScores table = HighScores.NONE;

  @Test
  void keepsTheFiveBestInOrder() {
    for (int score : new int[] {30, 70, 10, 50, 60, 20, 40, 5}) {
      enter("", score);
    }

    assertThat(table.entries())
        .extracting(HighScores.Entry::score)
        .containsExactly(70, 60, 50, 40, 30);
    assertThat(table.placeOf(31)).isEqualTo(5);
    assertThat(table.placeOf(30)).isZero();
  }

  @Test
  void aTieGoesBelowTheEarlierRound() {
    enter("first", 50);
    assertThat(table.placeOf(50)).isEqualTo(2);
    enter("second", 50);

    assertThat(table.entries())
        .extracting(HighScores.Entry::name)
        .containsExactly("first", "second");
  }

  @Test
  void aRoundWithNoPointsIsNotKept() {
    enter("", 0);

    assertThat(table.placeOf(0)).isZero();
    assertThat(table.entries()).isEmpty();
  }

  private void enter(String name, int score) {
    table = table.with(new HighScores.Entry(name, score, 1, 0));
  }
}
