package dev.bough.fruitcatch.states;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.input.Key;
import dev.bough.core.storage.Storage;
import dev.bough.core.testing.TestGame;
import dev.bough.fruitcatch.profile.Controls;
import dev.bough.fruitcatch.profile.HighScores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileTest {
  private static final Path FIXTURES = Path.of("src/test/fixtures");

  @TempDir private Path folder;

  @Test
  void aNameAndItsScoreLastAndTheNameIsOfferedAgain() {
    try (Player player = player().playBadly()) {
      player.game.inputQueue().type("  Zoë <b>");
      player.tap("ENTER");
    }
    try (Player player = player().playBadly().tap("ENTER")) {
      assertThat(player.session.profile.highScores().entries())
          .extracting(HighScores.Entry::name)
          .containsExactly("Zoë <b>", "Zoë <b>");
    }
  }

  @Test
  void closingTheWindowOnGameOverKeepsTheScore() {
    player().playBadly().close();

    try (Player player = player()) {
      assertThat(player.session.profile.highScores().entries()).hasSize(1);
    }
  }

  @Test
  void aVolumeAndAKeyLast() {
    try (Player player = player().click("Options")) {
      player.tap("LEFT LEFT TAB TAB ENTER J ESCAPE");
    }
    try (Player player = player().tap("F1")) {
      assertThat(player.audio.music().volume()).isCloseTo(0.6f - 0.2f, within(0.001f));
      assertThat(player.tap("LEFT").basketX()).isZero();
      assertThat(player.tap("J").basketX()).isNegative();
    }
  }

  @Test
  void theKeptFilesStillLoad() throws IOException {
    try (Player player = playerWithFixtures()) {
      assertThat(player.session.profile.highScores().entries())
          .containsExactly(new HighScores.Entry("Robin", 10, 1, 0));
      assertThat(player.audio.music().volume()).isEqualTo(0.4f);
      assertThat(player.game.inputQueue().bindings().buttonsOf(Controls.MOVE.negative()))
          .contains(Key.J);
    }
  }

  @Test
  void theGameStartsSilentlyWhileItsSettingsAreRead() throws IOException {
    Files.copy(FIXTURES.resolve("settings.json"), folder.resolve("settings.json"));
    List<Runnable> waiting = new ArrayList<>();
    try (TestGame game = new TestGame()) {
      Session session =
          new Session(game.game(), 1, game.audio(), Storage.inFolder(folder), waiting::add);
      game.start(new Introduction(session)).advance(3);
      assertThat(game.audio().music().volume()).isZero();

      waiting.forEach(Runnable::run);
      game.advance(1);

      assertThat(game.audio().music().volume()).isEqualTo(0.4f);
      assertThat(game.game().bindings().buttonsOf(Controls.MOVE.negative())).contains(Key.J);
    }
  }

  @Test
  void whatIsStoredDoesNotChangeTheGame() throws IOException {
    try (Player regular = playerWithFixtures();
        Player newcomer = new Player(1)) {
      for (Player player : List.of(regular, newcomer)) {
        player.playBadly().tap("ENTER").click("Back").click("Options").click("Done");
      }

      assertThat(regular.session.summary()).isEqualTo(newcomer.session.summary());
    }
  }

  private Player player() {
    return new Player(1, Storage.inFolder(folder));
  }

  private Player playerWithFixtures() throws IOException {
    for (String file : List.of("scores.json", "settings.json")) {
      Files.copy(FIXTURES.resolve(file), folder.resolve(file));
    }
    return player();
  }
}
