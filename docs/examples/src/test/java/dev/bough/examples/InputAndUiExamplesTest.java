package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.input.Bindings;
import dev.bough.core.input.InputQueue;
import dev.bough.core.input.Key;
import dev.bough.core.input.PadButton;
import dev.bough.core.storage.Storage;
import dev.bough.core.storage.StorageProblem;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputAndUiExamplesTest {
  // Half of 4 m/s for 59 ticks, and half of 12 m/s for one: (59 * 2 + 6) / 60 metres.
  @Test
  void theRecordingRunsAsFarAsTheBot() throws Exception {
    assertThat(ExampleRun.linesOf("recorded-input"))
        .containsExactly("bot ran 207 cm", "replay ran 207 cm");
  }

  @Test
  void theBallWaitsForInput() throws Exception {
    assertThat(ExampleRun.frameOf("actions", 5).getRGB(400, 310)).isEqualTo(0xFFE8503A);
  }

  @Test
  void theTitleMenuIsAPanelInTheMiddle() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("menus", 2);

    assertThat(frame.getRGB(640 - 170, 360)).isEqualTo(0xFF1F2635);
    assertThat(frame.getRGB(640 - 200, 360)).isEqualTo(0xFF2F5D62);
  }

  @Test
  void theHudIsDrawnOverTheCamerasBarsInItsOwnSkin() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("hud", 2);

    assertThat(frame.getRGB(24 + 5, 50)).isEqualTo(0xFF6B4423);
    assertThat(frame.getRGB(24 + 6, 50)).isEqualTo(0xFFF6E9C9);
  }

  @Test
  void aRebindingLastsUntilTheNextRunAndADamagedFileGivesTheDefaults(@TempDir Path folder)
      throws Exception {
    List<StorageProblem> problems = new ArrayList<>();
    start(folder, problems).rebind(Actions.DASH, Key.J);
    assertThat(start(folder, problems).buttonsOf(Actions.DASH)).containsOnly(Key.J, PadButton.A);
    assertThat(problems).isEmpty();

    Path file = folder.resolve("controls.json");
    Files.writeString(file, Files.readString(file).replace("key.j", "key.jay"));
    assertThat(start(folder, problems).buttonsOf(Actions.DASH)).contains(Key.SPACE);
    assertThat(problems).singleElement().asString().contains("key.jay");
  }

  private static Bindings start(Path folder, List<StorageProblem> problems) {
    Bindings bindings = new InputQueue().bindings().add(Actions.DASH);
    Menus.keep(bindings, Storage.inFolder(folder).onProblem(problems::add));
    return bindings;
  }
}
