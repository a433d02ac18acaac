package dev.bough.fruitcatch.profile;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The best rounds so far.
 *
 * @param entries the rounds, best first. Of equal scores, the earlier comes first
 * @param lastName the name that was entered last, to be offered again
 */
public record HighScores(List<Entry> entries, String lastName) {
  /** The result of one round. */
  public record Entry(String name, int score, int level, int stars) {
    public Entry {
      Objects.requireNonNull(name, "name");
    }
  }

  public static final int PLACES = 5;

  static final HighScores NONE = new HighScores(List.of(), "");

  public HighScores {
    Objects.requireNonNull(lastName, "lastName");
    entries =
        entries.stream()
            .filter(entry -> entry.score() > 0)
            .sorted(Comparator.comparingInt(Entry::score).reversed())
            .limit(PLACES)
            .toList();
  }

  /** Returns the place, from 1, that a score would take, or 0 if it would not be kept. */
  public int placeOf(int score) {
    int place = 1 + (int) entries.stream().filter(other -> other.score() >= score).count();
    return score > 0 && place <= PLACES ? place : 0;
  }

  /** Returns this table with another round in it, if that is good enough. */
  HighScores with(Entry entry) {
    return new HighScores(Stream.concat(entries.stream(), Stream.of(entry)).toList(), entry.name());
  }
}
