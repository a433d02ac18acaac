package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherTest {
  @Test
  void runsAnExampleWithTheRemainingArguments(@TempDir Path folder) throws Exception {
    String first = Files.writeString(folder.resolve("a b.txt"), "one").toString();
    String second = Files.writeString(folder.resolve("c.txt"), "two").toString();

    assertThat(ExampleRun.linesOf("print-files", first, second)).containsExactly("one", "two");
  }

  @Test
  void listsTheExamplesWhenGivenNone() throws Exception {
    assertThat(ExampleRun.linesOf()).contains("  print-files").doesNotContain("  launcher");
  }

  @Test
  void anUnknownNameFailsAndListsTheExamples() throws Exception {
    ExampleRun run = ExampleRun.of("nonsense");

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.errors())
        .startsWith("There is no example named \"nonsense\".")
        .contains("  print-files");
  }

  @Test
  void aFailingExamplePrintsOneLine() throws Exception {
    ExampleRun run = ExampleRun.of("print-files", "missing.txt");

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.errors())
        .containsExactly("print-files: java.nio.file.NoSuchFileException: missing.txt");
  }

  @Test
  void aMessageOfSeveralLinesBecomesOne() {
    assertThat(Launcher.describe(new IllegalStateException("Bad map.\r\n  Fix it.")))
        .isEqualTo("Bad map. Fix it.");
  }

  @ParameterizedTest
  @CsvSource({
    "Hello,hello",
    "FirstProgram,first-program",
    "UIDemo,ui-demo",
    "Box2Stack,box2-stack"
  })
  void namesAreInKebabCase(String className, String name) {
    assertThat(Launcher.kebabCase(className)).isEqualTo(name);
  }
}
