package dev.bough.fruitcatch.model;

import java.util.ArrayList;
import java.util.List;

/** The best rounds so far. */
public final class HighScores {
  /** The result of one round. */
  public record Entry(int score, int caught, int stars) {}

  public static final int PLACES = 5;

  private final List<Entry> entries = new ArrayList<>();

  /** Returns the entries, best first. Of equal scores, the earlier comes first. */
  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** Enters a round, and returns whether it beat every other. A score of 0 is not kept. */
  public boolean enter(Entry entry) {
    int place = (int) entries.stream().filter(other -> other.score() >= entry.score()).count();
    if (entry.score() == 0 || place == PLACES) {
      return false;
    }
    entries.add(place, entry);
    if (entries.size() > PLACES) {
      entries.remove(PLACES);
    }
    return place == 0;
  }
}
