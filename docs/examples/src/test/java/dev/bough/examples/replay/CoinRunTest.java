package dev.bough.examples.replay;

import static dev.bough.examples.replay.CoinRun.JUMP;
import static dev.bough.examples.replay.CoinRun.RUN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.input.Key;
import dev.bough.core.replay.Recorder;
import dev.bough.core.replay.Replay;
import dev.bough.core.scene.Transform;
import dev.bough.core.testing.GameTest;
import dev.bough.core.testing.TestGame;
import dev.bough.examples.replay.CoinRun.Ball;
import dev.bough.examples.replay.CoinRun.CoinTaken;
import dev.bough.examples.replay.CoinRun.Won;
import dev.bough.render.screen.Offscreen;
import dev.bough.render.testing.Golden;
import dev.bough.render.testing.TestScreen;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoinRunTest {
  @GameTest
  void runningRightTakesEveryCoin(TestGame game) {
    game.start(new CoinRun(1)).press(Key.RIGHT);
    game.runUntilState(Won.class);

    assertThat(game.events(CoinTaken.class)).hasSize(3);
    assertThat(game.node("/coins").children()).isEmpty();
  }

  @GameTest
  void aJumpIsTwoAndAHalfMetresHigh(TestGame game) {
    Transform pose = game.start(new CoinRun(1)).node("/ball").transform();
    Ball ball = game.node("/ball").get(Ball.class);

    game.tap(JUMP).runUntil("the ball falls", 60, () -> ball.rising < 0);

    // v² / 2g, give or take half a tick at the first speed.
    assertThat(pose.y() - 0.5f).isCloseTo(10 * 10 / 40f, within(0.1f));
  }

  @GameTest
  void aPlayersGameStillEndsInAWin(TestGame game) {
    game.replay("replays/coins.replay", replay -> new CoinRun(replay.seed()));
    assertThat(game.isIn(Won.class)).isTrue();
  }

  @Test
  void theLevelLooksAsItDid() {
    try (Offscreen screen = TestScreen.open(320, 180);
        TestGame game = new TestGame(screen)) {
      game.start(new CoinRun(1)).advance(1);
      Golden.of("src/test/golden/coin-run.png").tolerance(8).strayPixels(50).check(screen);
    }
  }

  @Test
  void aHeadlessRecordingPlaysOnAScreen(@TempDir Path folder) {
    Path file = folder.resolve("headless.replay");
    long hash;
    try (TestGame game = new TestGame();
        Recorder unused = Recorder.start(game.game(), file, 5).hashEvery(1)) {
      game.start(new CoinRun(5)).set(RUN, 0.7f).advance(30).tap(JUMP).advance(90);
      hash = game.game().hash();
    }
    try (Offscreen screen = TestScreen.open(64, 200);
        TestGame game = new TestGame(screen)) {
      game.replay(Replay.read(file), replay -> new CoinRun(replay.seed()));
      assertThat(game.game().hash()).isEqualTo(hash);
    }
  }
}
