package dev.bough.fruitcatch.states;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.input.Key;
import dev.bough.core.testing.TestGame;
import dev.bough.fruitcatch.model.Apple;
import dev.bough.fruitcatch.model.Round;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PracticeTest {
  @AutoClose private final Player player = new Player(1).click("Practice");
  private final TestGame game = player.game;

  @Test
  void rewindingUndoesMissesAndTheSameInputGivesTheSameGameAgain() {
    game.advance(100);
    long early = game.scene().hash();
    game.advance(400);
    long late = game.scene().hash();
    assertThat(player.round().hearts()).isLessThan(Round.HEARTS);

    game.press(Key.R).advance(400 / 2).release(Key.R);
    assertThat(game.scene().hash()).isEqualTo(early);
    assertThat(player.round().hearts()).isEqualTo(Round.HEARTS);

    game.advance(400);
    assertThat(game.scene().hash()).isEqualTo(late);
  }

  @Test
  void rewindingPassesThroughBuffsAndLevels() {
    player.withBot();
    for (int i = 0; i < 12; i++) {
      game.advance(450);
      long before = game.scene().hash();
      game.press(Key.R).advance(200).release(Key.R).advance(400);

      assertThat(game.scene().hash()).as("after %d stretches", i).isEqualTo(before);
    }
    assertThat(player.round().level().number()).isGreaterThan(2);
  }

  @Test
  void aLostRoundCanBeRewoundAndEarnsNoHighScore() {
    player.catchOne(new Apple());
    game.runUntilState(Pause.class);

    game.press(Key.R).advance(120).release(Key.R).advance(1);

    assertThat(player.states()).isEqualTo("Practice");
    assertThat(player.round().hearts()).isPositive();
    game.close();
    assertThat(player.session.profile.highScores().entries()).isEmpty();
  }

  @Test
  void anOrdinaryRoundCannotBeRewound() {
    player.tap("P").click("Main menu").tap("F1");
    long ticks = game.scene().ticks();

    game.press(Key.R).advance(10);

    assertThat(game.scene().ticks()).isEqualTo(ticks + 10);
  }
}
