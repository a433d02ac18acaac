package dev.bough.core.replay;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.loop.Game;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a {@link Recorder} wrote, checked from end to end. It never changes, so any number of games
 * can play it at once. A file that a crash cut off is a shorter replay.
 */
public final class Replay {
  /** The size of the largest replay: 64 MiB. */
  public static final int MAX_BYTES = AssetFile.MAX_BYTES;

  private final String name;
  private final byte[] bytes;
  private final boolean checksHashes;
  private final Header header;
  private final long ticks;
  private final boolean isComplete;

  Replay(String name, byte[] bytes, boolean checksHashes) {
    this.name = name;
    this.bytes = bytes;
    this.checksHashes = checksHashes;
    Cursor cursor = new Cursor(name, bytes);
    long count = 0;
    while (cursor.advance() != Cursor.At.END) {
      int steps = cursor.at == Cursor.At.STEP ? 1 + cursor.skipQuietSteps() : 0;
      count += cursor.isAtPausedUpdate() ? 0 : steps;
    }
    header = cursor.header;
    ticks = count;
    isComplete = cursor.isComplete;
  }

  /** Reads a replay from the class path or, failing that, from under the working folder. */
  public static Replay read(String path) {
    return read(AssetFile.of(path));
  }

  /** Reads a replay from disk. */
  public static Replay read(Path file) {
    return read(AssetFile.of(file));
  }

  /**
   * Reads a replay.
   *
   * @throws ReplayException if the file is missing, damaged, too large or of a newer format
   */
  public static Replay read(AssetFile file) {
    try {
      return new Replay(file.path(), file.readBytes(), true);
    } catch (AssetException e) {
      throw new ReplayException("Cannot read the replay " + e.getMessage(), e);
    }
  }

  /** Returns the seed that the game was recorded with. */
  public long seed() {
    return header.seed();
  }

  /** Returns what else the game noted, by name. */
  public Map<String, String> notes() {
    return header.notes();
  }

  /** Returns how many ticks it holds. */
  public long ticks() {
    return ticks;
  }

  /** Returns whether the recorder was closed, and all that it wrote is here. */
  public boolean isComplete() {
    return isComplete;
  }

  /** Returns this replay as input alone, for a game whose rules have changed on purpose. */
  public Replay withoutHashes() {
    return new Replay(name, bytes, false);
  }

  /**
   * Has a game take its tick rate, input and pauses from this replay, and stop at its end. Call it
   * before the game starts, and build the first state from the {@link #seed} and {@link #notes}.
   * The game throws a {@link DivergenceException} on the first hash that differs.
   */
  public Playback playOn(Game game) {
    return new Playback(name, new Cursor(name, bytes), checksHashes, game);
  }

  @Override
  public String toString() {
    return name;
  }
}
