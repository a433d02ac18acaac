package dev.bough.examples.replay;

import dev.bough.core.loop.Game;
import dev.bough.core.replay.Recorder;
import dev.bough.render.screen.Window;
import java.nio.file.Path;

/** Records a game of {@link CoinRun} to a file, by default {@code coins.replay}. */
public final class RecordGame {
  private RecordGame() {}

  public static void main(String[] args) {
    Path file = Path.of(args.length > 0 ? args[0] : "coins.replay");
    try (Window window = Window.open("Arrows run, Space jumps", 960, 540)) {
      Game game = new Game(window);
      long seed = System.nanoTime();
      try (Recorder unused = Recorder.start(game, file, seed)) {
        game.run(new CoinRun(seed));
      }
      System.out.println("Recorded " + game.ticks() + " ticks to " + file);
    }
  }
}
