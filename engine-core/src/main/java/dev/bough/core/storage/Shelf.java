package dev.bough.core.storage;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where a {@link Storage} keeps its files, by name. */
interface Shelf {
  /** Returns a file's first bytes, up to a limit, or null if there is no such file. */
  byte @Nullable [] read(String name, int limit) throws IOException;

  /** Replaces a file atomically. */
  void write(String name, byte[] bytes) throws IOException;

  boolean has(String name);

  /** Gives a file a name that no other has. */
  void rename(String name, String unused) throws IOException;

  /** Returns how a message names the file. */
  String describe(String name);
}
