package dev.bough.examples;

import dev.bough.core.storage.Document;
import dev.bough.core.storage.Storage;
import java.nio.file.Path;

/** Keeps a best score from run to run: {@code stored-scores [SCORE [FOLDER]]}. */
public final class StoredScores {
  private StoredScores() {}

  record Scores(int best, int rounds) {
    Scores after(int score) {
      return new Scores(Math.max(best, score), rounds + 1);
    }
  }

  public static void main(String[] args) {
    Storage storage =
        args.length > 1 ? Storage.inFolder(Path.of(args[1])) : Storage.forGame("Bough Examples");
    Document<Scores> file = storage.document("scores", Scores.class, () -> new Scores(0, 0));
    // Version 1 called the best score "top".
    file.migrateTo(2, data -> data.set("best", data.remove("top")));

    Scores scores = file.load();
    if (args.length > 0) {
      scores = scores.after(Integer.parseInt(args[0]));
      file.save(scores);
    }
    System.out.println("best=" + scores.best() + " rounds=" + scores.rounds());
  }
}
