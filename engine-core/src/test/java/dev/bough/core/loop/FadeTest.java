package dev.bough.core.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.input.InputQueue;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FadeTest {
  private final List<String> log = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(ints = {7, 30, 60, 144})
  void theChangeFallsOnOneTickAtAnyFrameRateAndTheOldStateWaits(int framesPerSecond) {
    Game game = new Game(new HeadlessHost(framesPerSecond));
    game.states().trace(log::add);
    game.run(
        new Named("Title") {
          @Override
          public void update(Game game) {
            super.update(game);
            game.states().change(new Named("Play"), Fade.of(1));
            game.afterTick(() -> stopAt(game, 33));
          }
        });

    assertThat(log)
        .containsExactly(
            "tick 0: start (none) -> Title",
            "Title 1",
            "tick 31: change Title -> Play",
            "Play 32",
            "Play 33");
  }

  @Test
  void theCoverRisesAndFallsEvenly() {
    Covered host = new Covered();
    Game game = new Game(host).start(new Named("Title"));
    game.states().push(new Named("Play"), new Fade(3 / 60f, 5 / 60f, 0x102030));
    for (int frame = 0; frame < 10; frame++) {
      game.frame();
    }

    assertThat(host.covers).allMatch(rgba -> rgba >>> 8 == 0x102030);
    assertThat(host.covers)
        .map(rgba -> rgba & 0xFF)
        .containsExactly(85, 170, 255, 204, 153, 102, 51);
    assertThat(game.states().isFading()).isFalse();
  }

  @Test
  void laterTransitionsWaitBehindAFade() {
    Game game = new Game(new HeadlessHost()).start(new Named("Title"));
    game.states().trace(log::add);
    game.states().changeAll(new Named("Play"), Fade.of(4 / 60f));
    game.states().push(new Named("Help"));
    game.tick();
    game.tick();

    assertThat(log)
        .containsExactly("tick 2: change all Title -> Play", "tick 2: push Play -> Help");
  }

  @Test
  void aPausedGameChangesAtOnce() {
    Game game = new Game(new HeadlessHost()).start(new Named("Title")).setPaused(true);
    game.states().pop(Fade.of(1));
    game.frame();

    assertThat(game.isRunning()).isFalse();
  }

  private static void stopAt(Game game, int tick) {
    if (game.ticks() == tick) {
      game.stop();
    }
  }

  private class Named implements GameState {
    private final String name;

    Named(String name) {
      this.name = name;
    }

    @Override
    public void update(Game game) {
      log.add(name + " " + game.ticks());
    }

    @Override
    public String name() {
      return name;
    }
  }

  private static final class Covered implements Host {
    final List<Integer> covers = new ArrayList<>();
    private final Host clock = new HeadlessHost();

    @Override
    public void cover(int rgba) {
      covers.add(rgba);
    }

    @Override
    public long nanoTime() {
      return clock.nanoTime();
    }

    @Override
    public void poll(InputQueue input) {
      clock.poll(input);
    }

    @Override
    public void sleepUntil(long nanos) {}

    @Override
    public void present() {}

    @Override
    public boolean isCloseRequested() {
      return false;
    }
  }
}
