package dev.bough.fruitcatch;

import dev.bough.core.audio.Audio;
import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.HeadlessHost;
import dev.bough.core.replay.Recorder;
import dev.bough.core.replay.Replay;
import dev.bough.core.storage.Storage;
import dev.bough.fruitcatch.bot.Autoplayer;
import dev.bough.fruitcatch.states.Introduction;
import dev.bough.fruitcatch.states.Session;
import dev.bough.fruitcatch.view.Palette;
import dev.bough.render.inspect.Inspector;
import dev.bough.render.screen.Screen;
import dev.bough.render.screen.Window;
import org.jspecify.annotations.Nullable;

/** One run of the game, from its first state to its last line. */
final class Launch {
  private final Flags flags;
  private final @Nullable Screen screen;
  private final long seed;
  private final Game game;
  private final Session session;

  Launch(Flags flags, @Nullable Screen screen, Audio audio, @Nullable Replay replay) {
    this.flags = flags;
    this.screen = screen;
    seed = replay != null ? replay.seed() : flags.chooseSeed();
    game = new Game(screen != null ? screen : new HeadlessHost());
    session =
        flags.hasPlayer()
            ? new Session(game, seed, audio, Storage.forGame(FruitCatch.TITLE), Launch::aside)
            : new Session(game, seed, audio, Storage.inMemory());

    if (screen != null) {
      screen.setBackground(Palette.NIGHT);
    }
    if (screen instanceof Window window) {
      Inspector.start(game, window);
      game.afterTick(() -> switchFullScreenOnF11(window));
    }
    if (replay != null) {
      replay.playOn(game);
    } else if (flags.autoplay) {
      game.beforeTick(new Autoplayer(game));
    }
    if (flags.trace) {
      game.states().trace(System.out::println);
    }
  }

  void run() {
    try {
      if (flags.load != null) {
        session.load(flags.load);
      } else {
        game.start(new Introduction(session));
      }
      try (Recorder unused =
          flags.record == null ? null : Recorder.start(game, flags.record, seed)) {
        playToTheEnd();
      }
      report();
    } finally {
      game.end();
    }
  }

  /** The first JSON takes a quarter of a second to read, in which the title screen is drawn. */
  private static void aside(Runnable reading) {
    new Thread(reading, "Settings").start();
  }

  private void playToTheEnd() {
    game.afterTick(this::stopIfDone);
    stopIfDone();
    while (flags.headless && game.isRunning()) {
      game.tick(); // Nobody is watching, so only the last frame is drawn.
    }
    do {
      game.frame();
    } while (game.isRunning());
  }

  private void stopIfDone() {
    if (game.ticks() >= flags.tickLimit()) {
      game.stop();
    }
  }

  private void report() {
    if (flags.save != null) {
      session.save(flags.save);
    }
    if (screen != null && flags.screenshot != null) {
      screen.screenshot().writePng(flags.screenshot);
    }
    if (flags.wantsSummary()) {
      System.out.println(session.summary());
    }
  }

  /** Reads the live keyboard, so that it works for the viewer of a replay too. */
  private void switchFullScreenOnF11(Window window) {
    if (game.inputQueue().live().justPressed(Key.F11)) {
      window.setFullScreen(!window.isFullScreen());
    }
  }
}
