package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovementExamplesTest {
  @Test
  void theHuntersFindThePlayer() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("chase", 300);
    int[] aroundThePlayer = frame.getRGB(60, 360, 120, 120, null, 0, 120);
    assertThat(aroundThePlayer).contains(0xFFF2785C, 0xFF7FD8BE);
  }

  @Test
  void aSheetIsListedAndCounted() throws Exception {
    assertThat(ExampleRun.linesOf("sheet", "src/main/resources/platformer/actors.json"))
        .contains("animation \"dust\": frames 35 36 37 38, 240 ms, forward, once")
        .endsWith("frames=40 animations=13");
  }

  @Test
  void aBrokenSheetGivesOneLineAndFails(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("cut.json"), "{\"frames\": {\n\"a\": {");
    ExampleRun run = ExampleRun.of("sheet", file.toString());
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.errors()).singleElement().asString().contains("cut.json:2: the JSON ends");
  }
}
