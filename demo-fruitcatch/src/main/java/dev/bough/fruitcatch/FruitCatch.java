package dev.bough.fruitcatch;

import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.HeadlessHost;
import dev.bough.fruitcatch.states.Introduction;
import dev.bough.fruitcatch.states.Session;
import dev.bough.fruitcatch.view.Palette;
import dev.bough.render.screen.GraphicsException;
import dev.bough.render.screen.Offscreen;
import dev.bough.render.screen.Screen;
import dev.bough.render.screen.Window;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Starts the game, in a window or headless. */
@Command(
    name = "fruitcatch",
    description = "Catch the falling fruit. Move with the arrow keys, A and D, or the mouse.%n",
    sortOptions = false,
    sortSynopsis = false,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:Success",
      "1:A file could not be read or written",
      "2:Wrong arguments",
      "3:No display or no OpenGL"
    })
public final class FruitCatch implements Callable<Integer> {
  private static final int FILE_PROBLEM = 1;
  private static final int NO_GRAPHICS = 3;
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final long HEADLESS_TICKS = 3600;

  @Option(
      names = "--headless",
      description =
          "Run with no window, as fast as possible, for 3600 ticks unless --ticks is given.")
  private boolean headless;

  @Option(names = "--autoplay", description = "Let a bot start and play rounds.")
  private boolean autoplay;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description =
          "Stop after N ticks, 60 to a second, and print the score and a hash of the game.")
  private @Nullable Long ticks;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description =
          "A whole number that decides where the fruit grows and when it drops. Default: 0 with --ticks or --headless, otherwise a new one each time.")
  private @Nullable Long seed;

  @Option(
      names = "--screenshot",
      paramLabel = "FILE",
      description =
          "Save the last frame as a PNG. This needs OpenGL, but no display with --headless.")
  private @Nullable Path screenshot;

  @Option(names = "--trace", description = "Print each change of state.")
  private boolean trace;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(new CommandLine(new FruitCatch()).setExpandAtFiles(false).execute(args));
  }

  @Override
  public Integer call() {
    if (ticks != null && ticks < 0) {
      System.err.println("--ticks must be 0 or more, not " + ticks + ".");
      return CommandLine.ExitCode.USAGE;
    }
    if (headless && ticks == null) {
      ticks = HEADLESS_TICKS;
    }
    try (Screen screen = openScreen()) {
      play(screen);
      return CommandLine.ExitCode.OK;
    } catch (GraphicsException e) {
      System.err.println(
          e.getMessage()
              + (headless
                  ? " Use --headless without --screenshot."
                  : " Use --headless to run Fruit Catch with no window."));
      return NO_GRAPHICS;
    } catch (UncheckedIOException e) {
      System.err.println(e.getMessage());
      return FILE_PROBLEM;
    }
  }

  private @Nullable Screen openScreen() {
    if (!headless) {
      return Window.open("Fruit Catch", WIDTH, HEIGHT);
    }
    return screenshot == null ? null : Offscreen.open(WIDTH, HEIGHT);
  }

  private void play(@Nullable Screen screen) {
    Session session = new Session(chooseSeed(), screen);
    Game game = newGame(screen);
    try {
      game.start(new Introduction(session));
      runToTheEnd(game);
      if (ticks != null) {
        System.out.println(
            "ticks="
                + game.ticks()
                + " score="
                + session.score()
                + " hash="
                + HexFormat.of().toHexDigits(session.hash(game)));
      }
      if (screen != null && screenshot != null) {
        screen.screenshot().writePng(screenshot);
      }
    } finally {
      game.end();
    }
  }

  private long chooseSeed() {
    if (seed != null) {
      return seed;
    }
    return ticks == null ? System.nanoTime() : 0;
  }

  private Game newGame(@Nullable Screen screen) {
    Game game = new Game(screen != null ? screen : new HeadlessHost());
    if (screen != null) {
      screen.setBackground(Palette.NIGHT);
    }
    if (screen instanceof Window window) {
      game.afterTick(
          () -> {
            if (game.input().justPressed(Key.F11)) {
              window.setFullScreen(!window.isFullScreen());
            }
          });
    }
    if (autoplay) {
      game.beforeTick(new Autoplayer(game));
    }
    if (trace) {
      game.states().trace(System.out::println);
    }
    return game;
  }

  private void runToTheEnd(Game game) {
    long lastTick = ticks == null ? Long.MAX_VALUE : ticks;
    Runnable stopIfDone =
        () -> {
          if (game.ticks() >= lastTick) {
            game.stop();
          }
        };
    game.afterTick(stopIfDone);
    stopIfDone.run();
    while (headless && game.isRunning()) {
      game.tick(); // Nobody is watching, so only the last frame is drawn.
    }
    do {
      game.frame();
    } while (game.isRunning());
  }
}
