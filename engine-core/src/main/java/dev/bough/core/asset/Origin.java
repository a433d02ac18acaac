package dev.bough.core.asset;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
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
    URL resource = loader == null || isAboveRoot(path) ? null : loader.getResource(unrooted(path));
    if (resource != null && !isFolder(resource)) {
      URLConnection connection = resource.openConnection();
      // A cached connection would hold its jar open for the life of the JVM.
      connection.setUseCaches(false);
      return connection.getInputStream();
    }
    Path file = folder == null ? null : folder.resolve(path).normalize();
    return file != null && Files.isRegularFile(file) ? Files.newInputStream(file) : null;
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

  // Opening a folder's URL would give a list of its files.
  private static boolean isFolder(URL resource) throws IOException {
    try {
      return resource.getProtocol().equals("file") && Files.isDirectory(Path.of(resource.toURI()));
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  private static boolean isAboveRoot(String path) {
    return path.startsWith("../");
  }

  private static String unrooted(String path) {
    return path.startsWith("/") ? path.substring(1) : path;
  }
}
