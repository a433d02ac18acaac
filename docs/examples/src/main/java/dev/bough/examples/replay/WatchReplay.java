package dev.bough.examples.replay;

import dev.bough.core.loop.Game;
import dev.bough.core.replay.Replay;
import dev.bough.render.screen.Window;
import java.nio.file.Path;

/** Plays what {@link RecordGame} wrote. */
public final class WatchReplay {
  private WatchReplay() {}

  public static void main(String[] args) {
    Path file = Path.of(args.length > 0 ? args[0] : "coins.replay");
    Replay replay = Replay.read(file);
    try (Window window = Window.open("Replay", 800, 600)) {
      Game game = new Game(window);
      replay.playOn(game);
      game.run(new CoinRun(replay.seed()));
      System.out.println("Played " + game.ticks() + " of " + replay.ticks() + " ticks");
    }
  }
}
