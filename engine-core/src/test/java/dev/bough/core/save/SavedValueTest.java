package dev.bough.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedValueTest {
  record Campaign(int gold, List<byte[]> levels) {}

  private final Saves saves = new Saves().register("campaign", Campaign.class);

  @TempDir private Path folder;

  @Test
  void aRecordCarriesScenesAsBytes() {
    Scene level = Scene.builder().build();
    level.spawn("gate").at(3, 4);
    Path file = folder.resolve("slot");
    saves.saveValue(new Campaign(7, List.of(saves.toBytes(level))), file);

    Campaign campaign = saves.loadValue(Campaign.class, file);
    Scene loaded = Scene.builder().build();
    saves.load(loaded, campaign.levels().get(0), "the first level");

    assertThat(campaign.gold()).isEqualTo(7);
    assertThat(loaded.find("/gate").transform().y()).isEqualTo(4);
  }

  @Test
  void aSavedSceneIsNoValue() {
    Path file = folder.resolve("slot");
    saves.save(Scene.builder().build(), file);

    assertThatThrownBy(() -> saves.loadValue(Campaign.class, file))
        .isInstanceOf(SaveException.class)
        .hasMessageEndingWith("slot: it holds no Campaign.");
  }
}
