package dev.bough.core.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.input.SavedBindings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as players already have them must go on loading. */
class StoredFilesTest {
  record Settings(float volume, boolean fullScreen, SavedBindings bindings) {}

  record Score(String name, int points) {}

  record Scores(List<Score> best) {}

  @TempDir Path folder;

  @Test
  void storedSettingsLoadAndAreWrittenTheSame() throws IOException {
    SavedBindings bindings =
        new SavedBindings(Map.of("jump", List.of("key.space", "pad.a")), 0.3f, 0.1f);
    Settings defaults = new Settings(1, false, SavedBindings.DEFAULTS);
    check("settings", Settings.class, defaults, new Settings(0.25f, true, bindings));
  }

  @Test
  void storedScoresLoadAndAreWrittenTheSame() throws IOException {
    Scores scores = new Scores(List.of(new Score("Zoë", 120), new Score("木", 45)));
    check("scores", Scores.class, new Scores(List.of()), scores);
  }

  private <T> void check(String name, Class<T> type, T defaults, T expected) throws IOException {
    byte[] stored = AssetFile.of("dev/bough/core/storage/" + name + ".json").readBytes();
    Path file = Files.write(folder.resolve(name + ".json"), stored);
    Document<T> document = Storage.inFolder(folder).document(name, type, () -> defaults);
    assertThat(document.load()).isEqualTo(expected);

    Files.delete(file);
    document.save(expected);
    assertThat(Files.readString(file))
        .isEqualToIgnoringNewLines(new String(stored, StandardCharsets.UTF_8));
  }
}
