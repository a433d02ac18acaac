package dev.bough.core.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Files in a folder, which is made by the first write. */
record FolderShelf(Path folder) implements Shelf {
  @Override
  public byte @Nullable [] read(String name, int limit) throws IOException {
    try (InputStream stream = Files.newInputStream(folder.resolve(name))) {
      return stream.readNBytes(limit);
    } catch (NoSuchFileException e) {
      return null;
    }
  }

  @Override
  public void write(String name, byte[] bytes) throws IOException {
    AtomicFile.write(folder.resolve(name), stream -> stream.write(bytes));
  }

  @Override
  public boolean has(String name) {
    return Files.exists(folder.resolve(name));
  }

  @Override
  public void rename(String name, String unused) throws IOException {
    Files.move(folder.resolve(name), folder.resolve(unused));
  }

  @Override
  public String describe(String name) {
    return folder.resolve(name).toString();
  }
}
