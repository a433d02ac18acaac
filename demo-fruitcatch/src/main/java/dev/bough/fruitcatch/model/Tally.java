package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.SceneSystem;

/** The score of one round. Catches in a row raise a multiplier, and a miss resets it. */
public final class Tally extends SceneComponent {
  /** A system that visits the tally. */
  public interface Visitor {
    void apply2Tally(Tally tally);
  }

  /** This many catches in a row add 1 to the multiplier. */
  public static final int CATCHES_PER_STEP = 4;

  private static final int TOP_MULTIPLIER = 5;

  private int score;
  private int caught;
  private int missed;
  private int streak;

  public int score() {
    return score;
  }

  public int caught() {
    return caught;
  }

  /** Returns how much fruit has been caught or missed. */
  public int landed() {
    return caught + missed;
  }

  /** Returns what the points of the next catch are multiplied by. */
  public int multiplier() {
    return Math.min(1 + streak / CATCHES_PER_STEP, TOP_MULTIPLIER);
  }

  /** Returns 3 for catching everything, 2 for three quarters, 1 for a third, or else 0. */
  public int stars() {
    if (missed == 0) {
      return 3;
    }
    if (caught * 4 >= landed() * 3) {
      return 2;
    }
    return caught * 3 >= landed() ? 1 : 0;
  }

  /** Returns the points that the catch earned. */
  int countCatch(int points) {
    int earned = points * multiplier();
    score += earned;
    caught++;
    streak++;
    markChanged();
    return earned;
  }

  void countMiss() {
    missed++;
    streak = 0;
    markChanged();
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Tally(this);
    } else {
      super.accept(system);
    }
  }
}
