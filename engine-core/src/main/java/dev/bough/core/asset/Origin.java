package dev.bough.core.asset;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places in which a path is looked up: a class path, then a folder. Either may be absent. */
record Origin(@Nullable ClassLoader loader, @Nullable Path folder) {
  static final Origin DEFAULT = new Origin(Origin.class.getClassLoader(), Path.of(""));

  /** Opens the first file at a normalised path, or returns null if there is none. */
  @Nullable InputStream open(String path) throws IOException {
    URL resource = resource(path);
    if (loader != null && resource != null && Sources.fileOf(resource) == null) {
      return loader.getResourceAsStream(unrooted(path)); // It keeps a jar open until it is closed.
    }
    Path newest = null;
    for (Path file : placesOnDisk(path, resource)) {
      if (Files.isRegularFile(file) && (newest == null || isNewer(file, newest))) {
        newest = file;
      }
    }
    return newest == null ? null : Files.newInputStream(newest);
  }

  /**
   * Returns the places on disk of which {@link #open} reads the newest. A jar's files have none.
   */
  List<Path> placesOnDisk(String path) throws IOException {
    return placesOnDisk(path, resource(path));
  }

  boolean hasResource(String path) {
    return resource(path) != null;
  }

  /** Says where {@link #open} looks. */
  String describe(String path) {
    List<String> places = new ArrayList<>();
    if (loader != null) {
      String parent = unrooted(path.substring(0, path.lastIndexOf('/') + 1));
      places.add(
          parent.isEmpty()
              ? "at the root of the class path"
              : "in " + parent + " on the class path");
    }
    if (folder != null) {
      places.add("in the folder " + folder.resolve(path).toAbsolutePath().normalize().getParent());
    }
    return String.join(" and ", places);
  }

  private @Nullable URL resource(String path) {
    return loader == null || isAboveRoot(path) ? null : loader.getResource(unrooted(path));
  }

  private List<Path> placesOnDisk(String path, @Nullable URL resource) throws IOException {
    Path copy = resource == null ? null : Sources.fileOf(resource);
    if (resource != null && copy == null) {
      return List.of();
    }
    List<Path> places = new ArrayList<>();
    if (copy != null && Files.isRegularFile(copy)) {
      places.add(copy);
    }
    Path original =
        loader == null || isAboveRoot(path)
            ? null
            : Sources.originalOf(loader, unrooted(path), copy);
    if (original != null) {
      places.add(original);
    }
    if (places.isEmpty() && folder != null) {
      places.add(folder.resolve(path).normalize());
    }
    return places;
  }

  private static boolean isNewer(Path file, Path other) throws IOException {
    return Files.getLastModifiedTime(file).compareTo(Files.getLastModifiedTime(other)) > 0;
  }

  private static boolean isAboveRoot(String path) {
    return path.startsWith("../");
  }

  private static String unrooted(String path) {
    return path.startsWith("/") ? path.substring(1) : path;
  }
}
