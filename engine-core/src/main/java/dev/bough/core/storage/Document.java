package dev.bough.core.storage;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bough.core.storage.JsonFormat.DamagedException;
import dev.bough.core.storage.JsonFormat.NewerException;
import dev.bough.core.storage.StorageProblem.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One value kept in a {@link Storage}, as a versioned JSON file. Any thread may use it.
 *
 * <p>Trouble with the file never throws: it goes to {@link Storage#onProblem}, and the game carries
 * on. A damaged file is renamed to {@code NAME.damaged-1.json}. A file from a newer version of the
 * game stays as it is, while this version keeps its own in {@code NAME.v1.json}.
 */
public final class Document<T> {
  /** The largest file that is read or written: 8 MiB. */
  public static final int MAX_BYTES = 8 << 20;

  private final Storage storage;
  private final Shelf shelf;
  private final String name;
  private final Class<T> type;
  private final Supplier<? extends T> defaults;
  private final List<Consumer<ObjectNode>> migrations = new ArrayList<>();
  private @Nullable JsonFormat<T> format;
  private boolean reportedNewer;

  /** Whether the game was given defaults in place of a file that may be sound. */
  private boolean missedFile;

  /** The file that this version uses, and what it holds. */
  private record Found<T>(String file, @Nullable T value) {}

  Document(Storage storage, String name, Class<T> type, Supplier<? extends T> defaults) {
    this.storage = storage;
    this.shelf = storage.shelf();
    this.name = name;
    this.type = type;
    this.defaults = defaults;
  }

  /**
   * Raises the version by one, and says how to edit the data of the version before to fit. Call it
   * with 2, then 3 and so on, before the first load or save. An older file passes through each step
   * that it lacks, in memory: the file itself changes at the next save.
   */
  public Document<T> migrateTo(int version, Consumer<ObjectNode> edit) {
    if (format != null) {
      throw new IllegalStateException(
          "The document \"" + name + "\" is in use. Add migrations before loading or saving it.");
    }
    if (version != version() + 1) {
      throw new IllegalArgumentException(
          "The document \""
              + name
              + "\" is at version "
              + version()
              + ", so the next migration is"
              + " to "
              + (version() + 1)
              + ", not "
              + version
              + ".");
    }
    migrations.add(edit);
    return this;
  }

  /** Returns the version that {@link #save} writes: 1 more than the number of migrations. */
  public int version() {
    return migrations.size() + 1;
  }

  /**
   * Reads the file, or returns the defaults if there is none that can be used.
   *
   * @throws IllegalArgumentException if the document's type cannot be stored
   */
  public T load() {
    synchronized (shelf) {
      try {
        T value = find().value();
        missedFile = false;
        return value == null ? defaults.get() : value;
      } catch (IOException e) {
        missedFile = true;
        report(Kind.UNREADABLE, mainFile(), "cannot be read (" + e + "). Using the defaults.");
        return defaults.get();
      }
    }
  }

  /**
   * Replaces the file {@linkplain AtomicFile atomically}. This waits for the disk, so call it when
   * a round ends or a menu closes, not on every frame.
   *
   * @return whether the value was written
   * @throws IllegalArgumentException if the value cannot be stored, or not in {@link #MAX_BYTES}
   */
  public boolean save(T value) {
    synchronized (shelf) {
      byte[] bytes = format().write(value);
      try {
        Found<T> found = find();
        if (missedFile && found.value() != null) {
          setAside(found.file(), Kind.UNREADABLE, "could not be read earlier");
        }
        shelf.write(found.file(), bytes);
        missedFile = false;
        return true;
      } catch (IOException e) {
        report(Kind.UNWRITABLE, mainFile(), "cannot be written (" + e + "). Nothing was saved.");
        return false;
      }
    }
  }

  /** Loads the value, changes it and saves it, and returns the new value. */
  public T update(UnaryOperator<T> change) {
    synchronized (shelf) {
      T value = change.apply(load());
      save(value);
      return value;
    }
  }

  private Found<T> find() throws IOException {
    String file = mainFile();
    try {
      return new Found<>(file, read(file));
    } catch (NewerException newer) {
      String own = name + ".v" + version() + ".json";
      if (!reportedNewer) {
        reportedNewer = true;
        report(Kind.NEWER, file, newer.getMessage() + ". It stays as it is; using " + own + ".");
      }
      try {
        return new Found<>(own, read(own));
      } catch (NewerException misplaced) {
        setAside(own, Kind.DAMAGED, String.valueOf(misplaced.getMessage()));
        return new Found<>(own, null);
      }
    }
  }

  private @Nullable T read(String file) throws IOException, NewerException {
    byte[] bytes = shelf.read(file, MAX_BYTES + 1);
    try {
      return bytes == null ? null : format().read(bytes);
    } catch (DamagedException damage) {
      setAside(file, Kind.DAMAGED, "is damaged (" + damage.getMessage() + ")");
      return null;
    }
  }

  private void setAside(String file, Kind kind, String reason) throws IOException {
    String aside;
    int number = 1;
    do {
      aside = name + (kind == Kind.DAMAGED ? ".damaged-" : ".unread-") + number++ + ".json";
    } while (shelf.has(aside));
    shelf.rename(file, aside);
    report(kind, file, reason + ". It was kept as " + aside + ".");
  }

  private void report(Kind kind, String file, String problem) {
    storage.report(new StorageProblem(kind, name, shelf.describe(file) + " " + problem));
  }

  private String mainFile() {
    return name + ".json";
  }

  private JsonFormat<T> format() {
    if (format == null) {
      format = new JsonFormat<>(type, defaults.get(), migrations);
    }
    return format;
  }
}
