package dev.bough.core.asset;

import dev.bough.core.state.Constant;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The name of a file and the places to look for it. Making one touches no disk, and two that name
 * the same path in the same places are equal.
 *
 * <p>Paths use {@code /} or {@code \}, and may hold {@code ..}, spaces and accents, inside a jar as
 * in a folder. Letter case matters inside a jar on every system.
 */
public final class AssetFile implements Constant, Stateful {
  /** The largest file that {@link #readBytes} accepts: 64 MiB. */
  public static final int MAX_BYTES = 64 << 20;

  private final Origin origin;
  private final String path;

  private AssetFile(Origin origin, String path) {
    this.origin = origin;
    this.path = normalise(path);
    if (this.path.isEmpty()) {
      throw new IllegalArgumentException(
          "The path \"" + path + "\" names no file. Give one such as \"art/ball.png\".");
    }
  }

  /** Names a file on the class path or, failing that, under the working folder. */
  public static AssetFile of(String path) {
    return new AssetFile(Origin.DEFAULT, path);
  }

  /** Names a file on disk. */
  public static AssetFile of(Path file) {
    return inFolder(Path.of(""), file.toString());
  }

  /** Names a file by its path from a folder, which {@code ..} may leave. */
  public static AssetFile inFolder(Path folder, String path) {
    return new AssetFile(new Origin(null, folder), path);
  }

  /** Names a file by its path from the root of a loader's class path. */
  public static AssetFile onClassPath(ClassLoader loader, String path) {
    return new AssetFile(new Origin(loader, null), path);
  }

  /** Names a file by its path from this file's folder, as a map names its tileset. */
  public AssetFile sibling(String relative) {
    boolean absolute = relative.matches("(?s)([A-Za-z]:)?[/\\\\].*");
    String parent = path.substring(0, path.lastIndexOf('/') + 1);
    return new AssetFile(origin, absolute ? relative : parent + relative);
  }

  /** Returns the path, with forward slashes and with {@code .} and {@code ..} worked out. */
  public String path() {
    return path;
  }

  /**
   * Returns where on disk a save would change this file: nowhere if it is in a jar. A file that a
   * build has copied from {@code src/main/resources} has two places, and the newer one is read.
   */
  public List<Path> placesOnDisk() {
    try {
      return origin.placesOnDisk(path);
    } catch (IOException | InvalidPathException e) {
      throw unreadable(e);
    }
  }

  /**
   * Opens the file. The caller closes the stream.
   *
   * @throws AssetException if it is missing or unreadable
   */
  public InputStream open() {
    try {
      InputStream stream = origin.open(path);
      if (stream == null) {
        throw new AssetException(this, "not found (looked " + origin.describe(path) + ").");
      }
      return stream;
    } catch (IOException | InvalidPathException e) {
      throw unreadable(e);
    }
  }

  /**
   * Reads the whole file.
   *
   * @throws AssetException if it is missing, unreadable or larger than {@link #MAX_BYTES}
   */
  public byte[] readBytes() {
    try (InputStream stream = open()) {
      byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new AssetException(this, "larger than the limit of " + (MAX_BYTES >> 20) + " MiB.");
      }
      return bytes;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Writes the file's own name, for a hash: its folder depends on where a game is installed. */
  @Override
  public void writeState(StateWriter out) {
    out.putString(path.substring(path.lastIndexOf('/') + 1));
  }

  /**
   * Returns what a save holds: the path alone, or with the one folder to look in or null for none.
   */
  Object saved() {
    ClassLoader loader = origin.loader();
    if (origin.equals(Origin.DEFAULT)) {
      return path;
    }
    if (loader != null && loader != Origin.DEFAULT.loader() && !Origin.DEFAULT.hasResource(path)) {
      throw new IllegalStateException(
          path
              + " comes from a class loader of its own, which a file cannot name. Register the"
              + " AssetFile, or what was made from it, with saves.constant");
    }
    return new String[] {path, Objects.toString(origin.folder(), null)};
  }

  static AssetFile fromSaved(Object saved) {
    if (saved instanceof String[] place) {
      return place[1] != null
          ? inFolder(Path.of(place[1]), place[0])
          : new AssetFile(new Origin(Origin.DEFAULT.loader(), null), place[0]);
    }
    return of((String) saved);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AssetFile file
        && path.equals(file.path)
        && origin.loader() == file.origin.loader()
        && Objects.equals(origin.folder(), file.origin.folder());
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }

  @Override
  public String toString() {
    return path;
  }

  private AssetException unreadable(Exception cause) {
    return new AssetException(this, "cannot be read (" + cause + ").", cause);
  }

  // A jar looks entries up by their exact names, so ".." has to be worked out before asking.
  private static String normalise(String path) {
    if (path.indexOf('\\') < 0 && !path.contains("./") && !path.contains("//")) {
      return path;
    }
    String slashed = path.replace('\\', '/');
    Deque<String> names = new ArrayDeque<>();
    for (String name : slashed.split("/", -1)) {
      if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
        names.removeLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.addLast(name);
      }
    }
    String root = slashed.startsWith("//") ? "//" : slashed.startsWith("/") ? "/" : "";
    return root + String.join("/", names);
  }
}
