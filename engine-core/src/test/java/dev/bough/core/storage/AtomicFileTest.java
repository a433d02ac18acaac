package dev.bough.core.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aWriteThatFailsMidwayLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("save"), "old");
    AtomicFile.Content failing =
        stream -> {
          stream.write(new byte[200_000]);
          assertThat(file).hasContent("old");
          throw new IOException("disk full");
        };
    assertThatIOException().isThrownBy(() -> AtomicFile.write(file, failing));
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("save");
  }

  @Test
  void theContentMayCloseItsStream() throws IOException {
    Path file = Files.writeString(folder.resolve("save"), "old");
    AtomicFile.write(
        file,
        stream -> {
          try (OutputStream zipped = new GZIPOutputStream(stream)) {
            zipped.write(42);
          }
        });
    try (GZIPInputStream stream = new GZIPInputStream(Files.newInputStream(file))) {
      assertThat(stream.readAllBytes()).containsExactly(42);
    }
  }
}
