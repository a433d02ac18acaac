package dev.bough.fruitcatch.model;

import dev.bough.core.behaviour.Timers;
import dev.bough.core.event.OnEvent;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;

/** One game, level after level, until the last is cleared or no heart is left. */
public final class Round extends SceneComponent {
  /** Sent to the round when a level's fruit has grown. */
  public record LevelBegan(Level level) {}

  /** Sent to the round when all of a level's fruit has landed, with the bonus points for that. */
  public record LevelCleared(int bonus) {}

  /** Sent to the round when it is won or lost. */
  public record Decided(boolean won) {}

  /** The rest after a level has passed. */
  record Rested() {}

  public static final int HEARTS = 5;

  private static final int BONUS_PER_HEART = 20;
  private static final float REST_SECONDS = 1.8f;

  private final Tally tally = new Tally();
  private int level = 1;
  private int levelsCleared;
  private int hearts = HEARTS;
  private int fruitLeft;
  private boolean over;

  /** Starts a round in a planted orchard. */
  public static void begin(Scene scene) {
    Timers.of(scene.spawn("round").add(new Round())).sendAfter(0, new Rested());
  }

  /** Returns the round that was begun in a scene. */
  public static Round in(Scene scene) {
    return scene.single(Round.class);
  }

  public Tally tally() {
    return tally;
  }

  public Level level() {
    return Level.ALL.get(level - 1);
  }

  /** Returns how many more misses end the round. */
  public int hearts() {
    return hearts;
  }

  /** Returns how much of this level's fruit has yet to land. */
  public int fruitLeft() {
    return fruitLeft;
  }

  /** Returns 3 for clearing all five levels, 2 for three, 1 for one, or else 0. */
  public int stars() {
    return (levelsCleared + 1) / 2;
  }

  public boolean isWon() {
    return levelsCleared == Level.ALL.size();
  }

  /** Returns whether the round is won or lost, and the last fruit has had time to settle. */
  public boolean isOver() {
    return over;
  }

  /** Returns the points that the catch earned. */
  int countCatch(Fruit fruit) {
    if (isDecided()) {
      return 0;
    }
    int earned = 0;
    if (fruit.isWholesome()) {
      earned = tally.countCatch(fruit.points());
    } else {
      tally.breakStreak();
    }
    countLanding();
    return earned;
  }

  void countMiss(Fruit fruit) {
    if (isDecided()) {
      return;
    }
    if (fruit.isWholesome()) {
      tally.breakStreak();
      hearts--;
    }
    countLanding();
  }

  @OnEvent
  void goOn(Rested event) {
    over = isDecided();
    if (!over) {
      level = levelsCleared + 1;
      Orchard.bear(node().scene(), level());
      fruitLeft = tree().fruitCount();
      tree().dropEvery(level().interval());
      node().send(new LevelBegan(level()));
    }
  }

  private void countLanding() {
    fruitLeft--;
    if (hearts == 0) {
      tree().stopDropping();
      rest(new Decided(false));
    } else if (fruitLeft == 0) {
      int bonus = BONUS_PER_HEART * hearts * level;
      tally.addBonus(bonus);
      levelsCleared++;
      hearts = Math.min(HEARTS, hearts + 1);
      rest(isWon() ? new Decided(true) : new LevelCleared(bonus));
    }
  }

  private void rest(Object news) {
    node().send(news);
    Timers.of(node()).sendAfter(REST_SECONDS, new Rested());
  }

  private boolean isDecided() {
    return hearts == 0 || isWon();
  }

  private Tree tree() {
    return node().scene().single(Tree.class);
  }
}
