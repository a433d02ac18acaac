package dev.bough.core.storage;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Files that last as long as this object. */
final class MemoryShelf implements Shelf {
  private final Map<String, byte[]> files = new HashMap<>();

  @Override
  public byte @Nullable [] read(String name, int limit) {
    byte[] bytes = files.get(name);
    return bytes == null ? null : Arrays.copyOf(bytes, Math.min(bytes.length, limit));
  }

  @Override
  public void write(String name, byte[] bytes) {
    files.put(name, bytes);
  }

  @Override
  public boolean has(String name) {
    return files.containsKey(name);
  }

  @Override
  public void rename(String name, String unused) {
    files.put(unused, files.remove(name));
  }

  @Override
  public String describe(String name) {
    return name + " (in memory)";
  }
}
