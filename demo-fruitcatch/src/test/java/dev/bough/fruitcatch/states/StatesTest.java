package dev.bough.fruitcatch.states;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.input.Key;
import dev.bough.fruitcatch.profile.HighScores;
import dev.bough.fruitcatch.sound.Sounds;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatesTest {
  @AutoClose private final Player player = new Player(1);

  @ParameterizedTest
  @CsvSource({
    "F1, Play",
    "ENTER, Play",
    "F2, HighScore",
    "F2 ESCAPE, Introduction",
    "F2 ENTER, Introduction",
    "F2 F1, Play",
    "F1 ESCAPE, Play Pause",
    "F1 P P, Play",
    "F1 P ENTER, Play",
    "F1 P F1, Play",
    "F1 P UP ENTER, Introduction",
    "F1 P DOWN DOWN ENTER, Play Pause Options",
    "F1 P DOWN DOWN ENTER ESCAPE ESCAPE, Play",
    "TAB ENTER, Practice",
    "TAB ENTER P F1, Practice",
    "pad.A pad.START, Play Pause",
    "pad.A pad.START pad.B, Play",
    "pad.B, Introduction",
    "ESCAPE, ''"
  })
  void buttonsLeadFromStateToState(String buttons, String stack) {
    assertThat(player.tap(buttons).states()).isEqualTo(stack);
  }

  @ParameterizedTest
  @CsvSource({
    "F1, Play",
    "ENTER, HighScore",
    "F2, HighScore",
    "ESCAPE, Introduction",
    "pad.A pad.A, HighScore"
  })
  void everyWayOutOfGameOverKeepsTheScoreOnce(String buttons, String state) {
    int score = player.playBadly().round().tally().score();

    assertThat(player.tap(buttons).states()).isEqualTo(state);
    assertThat(player.session.profile.highScores().entries())
        .extracting(HighScores.Entry::score)
        .containsExactly(score);
  }

  @Test
  void buttonsTakeClicksAndTheSkyDoesNot() {
    player.game.click(800, 20);
    assertThat(player.states()).isEqualTo("Introduction");

    assertThat(player.click("High scores").states()).isEqualTo("HighScore");
    assertThat(player.audio.timesPlayed(Sounds.CONFIRM)).isEqualTo(1);
  }

  @Test
  void aPauseHoldsTheRoundStill() {
    player.tap("F1").game.advance(180);
    long before = player.tap("P").game.scene().hash();

    player.game.press(Key.LEFT).advance(120);

    assertThat(player.game.scene().hash()).isEqualTo(before);
  }
}
