package dev.bough.fruitcatch.states;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.math.SeededRandom;
import dev.bough.fruitcatch.model.Round;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(longs = {0, 7})
  void aBotThatIsSavedAndLoadedAgainAndAgainKeepsUpWithOneThatIsNot(long seed) {
    SeededRandom stretches = new SeededRandom(seed);
    List<String> savedIn = new ArrayList<>();
    Player relay = new Player(seed).withBot();
    try (Player straight = new Player(seed).withBot()) {
      while (straight.game.ticks() < 8000) {
        int ticks = stretches.nextInt(1, 80);
        straight.game.advance(ticks);
        relay.game.advance(ticks);
        assertThat(relay.session.summary()).isEqualTo(straight.session.summary());

        savedIn.add(relay.states());
        relay = reloaded(relay).withBot();
      }
    } finally {
      relay.close();
    }
    assertThat(savedIn).contains("Introduction", "Play", "Play GameOver");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "F2",
        "F1 P",
        "F1 P DOWN DOWN ENTER",
        "TAB ENTER",
        "TAB ENTER P",
        "TAB TAB TAB ENTER"
      })
  void everyStackOfStatesComesBack(String buttons) {
    try (Player straight = new Player(3).tap(buttons);
        Player loaded = reloaded(new Player(3).tap(buttons))) {
      for (String next : List.of("SLASH", "ESCAPE", "F1")) {
        assertThat(loaded.tap(next).session.summary())
            .isEqualTo(straight.tap(next).session.summary());
        assertThat(loaded.states()).isEqualTo(straight.states());
      }
    }
  }

  @Test
  void aGameThatWasQuitComesBackAtTheTitle() {
    try (Player loaded = reloaded(new Player(3).tap("ESCAPE"))) {
      assertThat(loaded.states()).isEqualTo("Introduction");
    }
  }

  @Test
  void theKeptSavesStillLoadAndPlayOn() {
    try (Player player = Player.loading(Path.of("src/test/fixtures/playing.save")).withBot()) {
      assertThat(player.session.summary()).startsWith("ticks=2400 ");
      assertThat(player.round().level().number()).isEqualTo(2);
      assertThat(player.game.runUntilEvent(Round.LevelBegan.class).level().number()).isEqualTo(3);
    }
    try (Player player = Player.loading(Path.of("src/test/fixtures/game-over.save"))) {
      player.game.advance(1);
      assertThat(player.states()).isEqualTo("Play GameOver");
      assertThat(player.round().isWon()).isTrue();
    }
  }

  private Player reloaded(Player player) {
    Path file = folder.resolve("game.save");
    player.session.save(file);
    player.close();
    return Player.loading(file);
  }
}
