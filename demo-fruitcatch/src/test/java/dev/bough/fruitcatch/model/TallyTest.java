package dev.bough.fruitcatch.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TallyTest {
  private final Tally tally = new Tally();

  @Test
  void everyFourCatchesInARowRaiseTheMultiplierUpToFive() {
    land(24, 0);

    assertThat(tally.score()).isEqualTo(10 * (4 * (1 + 2 + 3 + 4) + 8 * 5));
  }

  @Test
  void aMissResetsTheMultiplier() {
    land(5, 1);

    assertThat(tally.countCatch(25)).isEqualTo(25);
    assertThat(tally.score()).isEqualTo(4 * 10 + 20 + 25);
  }

  @ParameterizedTest
  @CsvSource({"24,3", "23,2", "18,2", "17,1", "8,1", "7,0", "0,0"})
  void starsFollowTheShareCaught(int caught, int stars) {
    land(caught, 24 - caught);

    assertThat(tally.stars()).isEqualTo(stars);
  }

  @Test
  void aFruitCountsOnceHoweverOftenItLands() {
    Orange orange = new Orange();
    orange.drop();

    orange.landInBasket(tally);
    orange.landInBasket(tally);
    orange.landOnGround(tally);

    assertThat(tally.score()).isEqualTo(25);
    assertThat(tally.landed()).isEqualTo(1);
  }

  private void land(int caught, int missed) {
    for (int i = 0; i < caught; i++) {
      tally.countCatch(10);
    }
    for (int i = 0; i < missed; i++) {
      tally.countMiss();
    }
  }
}
