package dev.bough.core.asset;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the files that people edit, of which a build tool puts copies on the class path. */
final class Sources {
  /** Where Maven, Gradle and IntelliJ IDEA copy {@code src/main/resources} to. */
  private static final List<Path> OUTPUTS =
      List.of(
          Path.of("target", "classes"),
          Path.of("build", "resources", "main"),
          Path.of("out", "production", "resources"));

  private Sources() {}

  /** Returns the file behind a resource, or null if it is in a jar or the like. */
  static @Nullable Path fileOf(URL resource) throws IOException {
    try {
      return resource.getProtocol().equals("file") ? Path.of(resource.toURI()) : null;
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  /** Returns the original of a copy, or with no copy one that is yet to be built; else null. */
  static @Nullable Path originalOf(ClassLoader loader, String path, @Nullable Path copy)
      throws IOException {
    for (URL url : Collections.list(loader.getResources(""))) {
      Path root = fileOf(url);
      for (Path output : OUTPUTS) {
        if (root != null && root.endsWith(output) && (copy == null || copy.startsWith(root))) {
          Path project = root.resolve("../".repeat(output.getNameCount())).normalize();
          Path original = project.resolve("src/main/resources").resolve(path);
          if (Files.isRegularFile(original)) {
            return original;
          }
        }
      }
    }
    return null;
  }
}
