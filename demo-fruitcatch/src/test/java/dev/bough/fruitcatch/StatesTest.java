package dev.bough.fruitcatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.input.Key;
import dev.bough.render.text.Label;
import java.util.stream.Stream;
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
    "F1 P Q, Introduction",
    "ESCAPE, ''"
  })
  void keysLeadFromStateToState(String keys, String stack) {
    player.tap(Stream.of(keys.split(" ")).map(Key::valueOf).toArray(Key[]::new));

    assertThat(String.join(" ", player.states())).isEqualTo(stack);
  }

  @ParameterizedTest
  @CsvSource({"F1, Play", "ENTER, Play", "F2, HighScore", "ESCAPE, Introduction"})
  void keysLeadOnFromGameOver(Key key, String state) {
    player.tap(Key.F1);
    player.await("GameOver");
    player.tap(key);

    assertThat(player.states()).containsExactly(state);
  }

  @Test
  void buttonsTakeClicksAndTheSkyDoesNot() {
    player.click(0, 4);
    assertThat(player.states()).containsExactly("Introduction");

    player.click(1.7f, -2.1f);
    assertThat(player.states()).containsExactly("HighScore");
  }

  @Test
  void aPauseHoldsTheRoundStill() {
    player.tap(Key.F1);
    player.pass(150);
    player.tap(Key.P);
    long before = player.scene().hash();

    player.game.inputQueue().press(Key.LEFT);
    player.pass(120);

    assertThat(player.scene().hash()).isEqualTo(before);
  }

  @Test
  void aFinishedRoundShowsInTheHighScores() {
    player.tap(Key.F1);
    player.await("GameOver");
    player.tap(Key.F2);

    assertThat(player.session.score()).isPositive();
    assertThat(player.scene().query(Label.class).nodes())
        .extracting(node -> node.get(Label.class).text().toString())
        .contains(Integer.toString(player.session.score()));
  }
}
