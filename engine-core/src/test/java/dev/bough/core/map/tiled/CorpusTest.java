package dev.bough.core.map.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.TileMap;
import dev.bough.core.map.level.Level;
import dev.bough.core.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CorpusTest {
  @Test
  void everyMapOfTheCorpusBecomesALevelWithANodeForEachLayerAndObject() throws IOException {
    String corpus = System.getProperty("bough.corpus", "");
    assumeTrue(!corpus.isEmpty() && Files.isDirectory(Path.of(corpus, "tiled")));
    List<Path> maps = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of(corpus, "tiled"))) {
      for (Path file : files.sorted().toList()) {
        String name = file.toString();
        if (name.matches(".*\\.tm[xj]")
            || (name.endsWith(".json") && Files.readString(file).contains("\"layers\""))) {
          maps.add(file);
        }
      }
    }
    List<String> failures = new ArrayList<>();
    for (Path file : maps) {
      try (Scene scene = Scene.builder().build()) {
        TileMap map = Level.loader().load(scene, AssetFile.of(file)).map();
        assertThat(scene.size()).isEqualTo(1 + map.allLayers().size() + map.allObjects().size());
      } catch (AssetException e) {
        failures.add(e.getMessage());
      }
    }
    assertThat(maps).isNotEmpty();
    assertThat(failures).isEmpty();
  }
}
