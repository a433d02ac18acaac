package dev.bough.core.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.input.Key;
import dev.bough.core.input.MouseButton;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTest {
  private final Scene scene = Scene.builder().build();
  private final List<Long> presses = new ArrayList<>();

  private Game start(Host host) {
    SceneSystem listener =
        SceneSystem.of(
            "listener",
            s -> {
              if (s.input().justPressed(Key.SPACE)) {
                presses.add(s.ticks());
              }
            });
    scene.fixedSystems().add(listener);
    return new Game(host).start(GameState.of(scene));
  }

  private static void frames(Game game, int count) {
    for (int i = 0; i < count; i++) {
      game.frame();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 60, 144, 240})
  void holdingAKeyGivesOnePositionAndEvenMotionAtAnyFrameRate(int rate) {
    Node player = scene.spawn().at(0, 0);
    scene.poses().keepPrevious();
    List<Float> drawn = new ArrayList<>();
    scene
        .fixedSystems()
        .add(
            SceneSystem.of(
                "walk",
                s ->
                    player
                        .transform()
                        .translate(s.input().isDown(Key.RIGHT) ? 3 * s.delta() : 0, 0)));
    scene
        .frameSystems()
        .add(
            SceneSystem.of(
                "draw",
                s -> {
                  float[] matrix = new float[6];
                  s.poses().drawn(player.id(), s.alpha(), matrix);
                  drawn.add(matrix[4]);
                }));
    Game game = start(new HeadlessHost(rate));

    game.inputQueue().press(Key.RIGHT);
    frames(game, 2 * rate);

    float expected = 0;
    for (int tick = 0; tick < 120; tick++) {
      expected += 3 * (1f / 60);
    }
    assertThat(player.transform().x()).isEqualTo(expected);
    for (int frame = rate / 10; frame < drawn.size(); frame++) {
      assertThat(drawn.get(frame) - drawn.get(frame - 1)).isCloseTo(3f / rate, within(1e-5f));
    }
  }

  @Test
  void aStallIsFollowedByABoundedCatchUpAndThenNormalSpeed() {
    HeadlessHost host = new HeadlessHost();
    Game game = start(host);

    host.skip(Duration.ofSeconds(5));
    game.frame();
    assertThat(game.ticks()).isEqualTo(15);
    frames(game, 60);
    assertThat(game.ticks()).isEqualTo(75);
  }

  @Test
  void aTapInAFrameWithNoTickIsSeenOnExactlyOneTick() {
    Game game = start(new HeadlessHost(240));
    game.frame();

    game.inputQueue().tap(Key.SPACE);
    game.frame();
    assertThat(game.ticks()).isOne();
    frames(game, 20);

    assertThat(presses).containsExactly(2L);
    assertThat(game.input().isDown(Key.SPACE)).isFalse();
  }

  @Test
  void aPressInAFrameOfThreeTicksIsSeenOnExactlyOne() {
    Game game = start(new HeadlessHost(20));

    game.inputQueue().press(Key.SPACE);
    game.frame();

    assertThat(game.ticks()).isEqualTo(3);
    assertThat(presses).containsExactly(1L);
  }

  @Test
  void losingFocusReleasesEveryButton() {
    Game game = start(new HeadlessHost());
    game.inputQueue().press(Key.LEFT);
    game.inputQueue().press(MouseButton.RIGHT);
    game.frame();
    assertThat(game.input().isDown(Key.LEFT) && !game.input().isDown(MouseButton.LEFT)).isTrue();

    game.inputQueue().releaseAll();
    game.frame();

    assertThat(game.input().justReleased(Key.LEFT)).isTrue();
    assertThat(game.input().justReleased(MouseButton.RIGHT)).isTrue();
  }

  @Test
  void timeScaleAndTickRateSetHowManyTicksASecondHas() {
    Game game = start(new HeadlessHost(50)).setTickRate(120).setTimeScale(0.25f);

    frames(game, 50);

    assertThat(game.ticks()).isEqualTo(30);
    assertThat(scene.ticks()).isEqualTo(30);
  }

  @Test
  void aPausedGameRunsNoTickUntilAKeyResumesIt() {
    GameState state =
        new GameState() {
          @Override
          public void updateWhilePaused(Game game) {
            game.setPaused(!game.input().justPressed(Key.P));
          }
        };
    Game game = new Game(new HeadlessHost()).start(state).setPaused(true);

    frames(game, 30);
    game.inputQueue().tap(Key.P);
    frames(game, 11);

    assertThat(game.ticks()).isEqualTo(10);
  }

  @Test
  void theFrameLimitPacesFrames() {
    HeadlessHost host = new HeadlessHost(1000);
    Game game = start(host).setFrameLimit(50);

    frames(game, 100);

    assertThat(host.nanoTime()).isEqualTo(2_000_000_000L);
  }

  @Test
  void stoppingEndsOnThatVeryTick() {
    Game game = new Game(new HeadlessHost(10));
    game.afterTick(
        () -> {
          if (game.ticks() == 100) {
            game.stop();
          }
        });

    game.run(GameState.of(scene));

    assertThat(scene.ticks()).isEqualTo(100);
  }
}
