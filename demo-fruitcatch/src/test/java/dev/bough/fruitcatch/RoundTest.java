package dev.bough.fruitcatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.input.Key;
import dev.bough.core.scene.Node;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.physics.Body;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTest {
  @ParameterizedTest
  @CsvSource({"LEFT, -1", "A, -1", "RIGHT, 1", "D, 1"})
  void aHeldKeyTakesTheBasketToTheEdgeAndNoFurther(Key key, int side) {
    try (Player player = new Player(1)) {
      player.tap(Key.F1);
      player.game.inputQueue().press(key);
      player.pass(90);

      assertThat(player.basketX()).isEqualTo(side * Basket.REACH);
    }
  }

  @Test
  void theBasketFollowsTheMouseUntilAKeyIsUsed() {
    try (Player player = new Player(1)) {
      player.tap(Key.F1);
      player.point(4, 0);
      player.pass(60);
      assertThat(player.basketX()).isCloseTo(4, within(0.01f));

      player.game.inputQueue().press(Key.LEFT);
      player.pass(30);
      player.game.inputQueue().release(Key.LEFT);
      player.pass(60);
      assertThat(player.basketX())
          .as("after half a second at 12 m/s")
          .isCloseTo(4 - 6, within(0.1f));
    }
  }

  @Test
  void everyRoundEndsWithAllFruitLandedWithinReach() {
    for (int seed = 0; seed < 50; seed++) {
      try (Player player = new Player(seed)) {
        player.tap(Key.F1);
        List<Float> landings = recordLandings(player);
        player.await("GameOver");

        assertThat(landings).as("seed %d", seed).hasSize(24).allMatch(RoundTest::isWithinReach);
        assertThat(player.tally().landed()).isEqualTo(24);
      }
    }
  }

  @Test
  void aFruitFlungSidewaysStaysWithinReach() {
    try (Player player = new Player(1)) {
      player.tap(Key.F1);
      player.pass(140);
      Node fruit = player.scene().query(Fruit.class, Body.class).first();
      fruit.get(Body.class).teleport(6, -1).velocity(6, 0);

      List<Float> landings = recordLandings(player);
      player.pass(90);

      assertThat(landings).singleElement().matches(RoundTest::isWithinReach);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 2, 3, -99})
  void theBotStartsARoundAndCatchesMostOfTheFruit(long seed) {
    try (Player player = new Player(seed)) {
      player.game.beforeTick(new Autoplayer(player.game));
      player.await("GameOver");

      assertThat(player.tally().caught()).isGreaterThanOrEqualTo(18);
      assertThat(player.session.score()).isEqualTo(player.tally().score());
      player.await("Play");
    }
  }

  @Test
  void theHashNoticesAVelocity() {
    try (Player player = new Player(1)) {
      player.tap(Key.F1);
      player.pass(140);
      long before = player.session.hash(player.game);

      player.scene().query(Fruit.class, Body.class).first().get(Body.class).velocity(0.001f, 0);

      assertThat(player.session.hash(player.game)).isNotEqualTo(before);
    }
  }

  private static List<Float> recordLandings(Player player) {
    List<Float> landings = new ArrayList<>();
    player.scene().onRemoved(Fruit.class, (node, fruit) -> landings.add(node.transform().x()));
    return landings;
  }

  private static boolean isWithinReach(float x) {
    return Math.abs(x) < Basket.REACH + Basket.WIDTH / 2;
  }
}
