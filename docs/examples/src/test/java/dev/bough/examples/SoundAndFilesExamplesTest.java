package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundAndFilesExamplesTest {
  @Test
  void scoresLastFromRunToRunAndAcrossVersions(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve("scores.json"), "{\"version\": 1, \"data\": {\"top\": 40, \"rounds\": 3}}");
    assertThat(ExampleRun.linesOf("stored-scores", "25", folder.toString()))
        .containsExactly("best=40 rounds=4");
    assertThat(ExampleRun.linesOf("stored-scores", "70", folder.toString()))
        .containsExactly("best=70 rounds=5");
  }

  @Test
  void aPlaylistHoldsItsSounds() throws Exception {
    assertThat(ExampleRun.linesOf("own-asset"))
        .containsExactly("loaded: 3", "after the level: 0", "played pop.wav", "played tune.ogg");
  }

  @Test
  void theBeeIsWhereItsSineSays() throws Exception {
    // 7 sin(1) metres right of the centre and 1 above it, at 60 pixels a metre.
    assertThat(ExampleRun.frameOf("sounds", 60).getRGB(833, 210)).isEqualTo(0xFFF5C542);
  }

  @Test
  void theLoadingScreenShowsItsBarOrItsLevel() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("loading-screen", 30);
    assertThat(frame.getRGB(400, 300)).isNotEqualTo(frame.getRGB(0, 0));
  }
}
