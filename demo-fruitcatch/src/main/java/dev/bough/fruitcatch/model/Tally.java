package dev.bough.fruitcatch.model;

/** The score of one round. Catches in a row raise a multiplier. */
public final class Tally {
  /** This many catches in a row add 1 to the multiplier. */
  private static final int CATCHES_PER_STEP = 4;

  private static final int TOP_MULTIPLIER = 5;

  private int score;
  private int caught;
  private int streak;

  public int score() {
    return score;
  }

  public int caught() {
    return caught;
  }

  /** Returns the number of catches since the last mistake. */
  public int streak() {
    return streak;
  }

  /** Returns what the points of the next catch are multiplied by. */
  public int multiplier() {
    return Math.min(1 + streak / CATCHES_PER_STEP, TOP_MULTIPLIER);
  }

  /** Returns the points that the catch earned. */
  int countCatch(int points) {
    int earned = points * multiplier();
    score += earned;
    caught++;
    streak++;
    return earned;
  }

  void addBonus(int points) {
    score += points;
  }

  void breakStreak() {
    streak = 0;
  }
}
