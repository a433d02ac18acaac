package dev.bough.core.reload;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The files of one asset, and how they looked when last seen. */
final class Watch {
  /** A failed reload may have wanted a file that is not watched, so it is tried again and again. */
  private static final int POLLS_BETWEEN_TRIES = 8;

  /** A place on disk, with its time and size, which are 0 while nothing is there. */
  private static final class Seen {
    private final File file;
    private long time;
    private long size;

    Seen(Path path) {
      file = path.toFile();
      look();
    }

    boolean look() {
      long oldTime = time;
      long oldSize = size;
      time = file.lastModified();
      size = file.length();
      return time != oldTime || size != oldSize;
    }
  }

  private final Supplier<List<AssetFile>> files;
  private final Runnable reload;
  private List<Seen> places = List.of();
  private String name = "";
  private @Nullable String failure;
  private int pollsToWait;

  Watch(Supplier<List<AssetFile>> files, Runnable reload) {
    this.files = files;
    this.reload = reload;
    locate();
  }

  void end() {
    places = List.of();
  }

  boolean hasEnded() {
    return places.isEmpty();
  }

  void poll(Consumer<String> reporter) {
    boolean changed = false;
    for (int i = 0; i < places.size(); i++) {
      changed |= places.get(i).look();
    }
    if (changed) {
      pollsToWait = 1;
      failure = null;
    } else if (pollsToWait > 0 && --pollsToWait == 0 && !hasEnded()) {
      if (files.get().isEmpty()) {
        end();
      } else {
        tryToReload(reporter);
      }
    }
  }

  private void tryToReload(Consumer<String> reporter) {
    try {
      reload.run();
    } catch (RuntimeException e) {
      String reason = e instanceof AssetException ? e.getMessage() : e.toString();
      if (!Objects.equals(reason, failure)) {
        reporter.accept(("Kept the old " + name + ". " + reason).replaceAll("\\s*\\R\\s*", " "));
      }
      failure = reason;
      pollsToWait = POLLS_BETWEEN_TRIES;
      return;
    }
    reporter.accept("Reloaded " + name + ".");
    if (!hasEnded()) {
      locate();
    }
  }

  // Known places keep what was seen before the reload, or a save during it would be missed.
  private void locate() {
    Map<Path, Seen> known = new LinkedHashMap<>();
    places.forEach(seen -> known.put(seen.file.toPath(), seen));
    List<AssetFile> all = files.get();
    name = all.isEmpty() ? name : all.get(0).path();
    places =
        all.stream()
            .flatMap(file -> file.placesOnDisk().stream())
            .distinct()
            .map(path -> known.computeIfAbsent(path, Seen::new))
            .toList();
  }
}
