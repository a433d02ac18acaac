package dev.bough.fruitcatch;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the command line asks for. */
final class Flags {
  private static final long HEADLESS_TICKS = 3600;

  @Option(
      names = "--headless",
      description =
          "Run with no window or sound, as fast as possible, for 3600 ticks unless --ticks or --replay is given.")
  boolean headless;

  @Option(names = "--autoplay", description = "Let a bot start and play rounds.")
  boolean autoplay;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description =
          "Stop after N ticks, 60 to a second, and print the score and a hash of the game.")
  @Nullable Long ticks;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description =
          "A whole number that decides where the fruit grows and when it drops. Default: 0 with --ticks or --headless, otherwise a new one each time. A replay or a save has its own.")
  @Nullable Long seed;

  @Option(names = "--record", paramLabel = "FILE", description = "Write a replay of this run.")
  @Nullable Path record;

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description = "Play a replay, and stop at its end.")
  @Nullable Path replay;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save the game at the end of the run.")
  @Nullable Path save;

  @Option(names = "--load", paramLabel = "FILE", description = "Go on from a saved game.")
  @Nullable Path load;

  @Option(
      names = "--screenshot",
      paramLabel = "FILE",
      description =
          "Save the last frame as a PNG. This needs OpenGL, but no display with --headless.")
  @Nullable Path screenshot;

  @Option(names = "--trace", description = "Print each change of state.")
  boolean trace;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Returns the most ticks to run. */
  long tickLimit() {
    if (ticks != null) {
      return ticks;
    }
    return headless && replay == null ? HEADLESS_TICKS : Long.MAX_VALUE;
  }

  long chooseSeed() {
    if (seed != null) {
      return seed;
    }
    return ticks != null || headless ? 0 : System.nanoTime();
  }

  /** Returns whether a person plays, whose scores and settings are then kept. */
  boolean hasPlayer() {
    return !headless && !autoplay && replay == null;
  }

  /** Returns whether the run ends with a line that can be compared with another run's. */
  boolean wantsSummary() {
    return headless || Stream.of(ticks, record, replay, save, load).anyMatch(Objects::nonNull);
  }
}
