package dev.bough.fruitcatch.states;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.behaviour.Timers;
import dev.bough.core.input.Key;
import dev.bough.core.scene.Node;
import dev.bough.core.testing.TestGame;
import dev.bough.fruitcatch.model.Apple;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Orange;
import dev.bough.fruitcatch.model.Round;
import dev.bough.fruitcatch.model.SpecialFruit;
import dev.bough.fruitcatch.model.SpecialFruit.Kind;
import dev.bough.physics.Body;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuffsTest {
  @AutoClose private final Player player = new Player(1).tap("F1");
  private final TestGame game = player.game;

  BuffsTest() {
    Timers.of(game.node("/tree")).cancelAll(); // Only the test drops fruit.
  }

  @Test
  void aPearWidensWhatTheBasketCatchesForTenSeconds() {
    player.catchOne(new SpecialFruit(Kind.PEAR));
    game.advance(30);
    drop(1.4f, -2);
    game.advance(9 * 60);
    assertThat(player.round().tally().caught()).isEqualTo(2);

    game.advance(60);
    drop(1.4f, -2);
    game.runUntilEvent(Fruit.Missed.class);
  }

  @Test
  void aPlumLimitsTheSpeedOfFallingToGravityOverDrag() {
    player.catchOne(new SpecialFruit(Kind.PLUM));
    Node apple = drop(7.5f, 4);
    game.advance(150);
    assertThat(apple.get(Body.class).velocityY()).isCloseTo(-5.5f / 2.2f, within(0.05f));

    game.advance(8 * 60 - 150);
    Node later = drop(7.5f, 4);
    game.advance(60);
    assertThat(later.get(Body.class).velocityY()).isCloseTo(-5.5f, within(0.1f));
  }

  @ParameterizedTest
  @CsvSource({"1, 9", "2, 6", "3, 3", "4, 3"})
  void poisonStacksUpToThreeTimesAndWearsOff(int rotten, float speed) {
    for (int i = 0; i < rotten; i++) {
      player.catchOne(new SpecialFruit(Kind.ROTTEN));
    }
    Basket basket = game.scene().single(Basket.class);
    game.press(Key.RIGHT).advance(10).release(Key.RIGHT);
    assertThat(basket.velocity()).isEqualTo(speed);

    game.advance(7 * 60).press(Key.RIGHT).advance(10);
    assertThat(basket.velocity()).isEqualTo(12);
  }

  @Test
  void rottenFruitBreaksAStreakIfCaughtAndCostsNothingIfMissed() {
    player.catchOne(new Apple());
    game.scene().spawn().at(5, -3).add(new SpecialFruit(Kind.ROTTEN)).send(new Fruit.Dropped());
    game.runUntilEvent(Fruit.Missed.class);
    assertThat(player.round().hearts()).isEqualTo(Round.HEARTS);
    assertThat(player.round().tally().streak()).isEqualTo(1);

    assertThat(player.catchOne(new SpecialFruit(Kind.ROTTEN)).earned()).isZero();
    assertThat(player.round().tally().streak()).isZero();
  }

  @Test
  void aFruitCountsOnceHoweverOftenItLands() {
    Orange orange = new Orange();
    player.catchOne(orange);

    orange.landIn(game.scene().single(Basket.class));
    orange.landOnGround();

    assertThat(player.round().tally().score()).isEqualTo(25);
    assertThat(player.round().hearts()).isEqualTo(Round.HEARTS);
  }

  private Node drop(float x, float y) {
    Node apple = game.scene().spawn("fruit").at(x, y).add(new Apple());
    apple.send(new Fruit.Dropped());
    return apple;
  }
}
