package dev.bough.fruitcatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the game as a player does, in a JVM of its own. */
class CommandLineTest {
  private record Run(int exitCode, List<String> output, List<String> errors) {
    String lastLine() {
      assertThat(exitCode).as("exit code after %s", errors).isZero();
      return output.get(output.size() - 1);
    }
  }

  private static final String BOT = "--headless --autoplay --ticks 900";

  private static final Path GAME_OVER = Path.of("src/test/fixtures/game-over.save");

  @TempDir private Path logs;

  /** The game's home, working and temporary folder. */
  @TempDir private Path home;

  @Test
  void equalFlagsGiveAnEqualLineInAnyLocale() throws Exception {
    String line = run(BOT).lastLine();

    assertThat(line).matches("ticks=900 score=[1-9][0-9]* hash=[0-9a-f]{16}");
    assertThat(run(BOT, "-Duser.language=ar", "-Duser.country=EG").lastLine()).isEqualTo(line);
    assertThat(run(BOT + " --seed 1").lastLine()).isNotEqualTo(line);
  }

  @Test
  void traceShowsTheBotPlayingRoundAfterRound() throws Exception {
    Run run = run("--headless --autoplay --trace --ticks 9000");

    assertThat(run.lastLine()).startsWith("ticks=9000 ");
    assertThat(run.output())
        .map(line -> line.replaceFirst("^tick \\d+: ", ""))
        .startsWith(
            "start (none) -> Introduction",
            "change Introduction -> Play",
            "push Play -> GameOver",
            "change all GameOver -> Play");
  }

  @Test
  void headlessLoadsNoNativeLibraryAndLeavesNoFile() throws Exception {
    Run run = run("--headless --autoplay --ticks 9000", "-verbose:class", "-Xlog:library");

    assertThat(run.exitCode()).isZero();
    assertThat(run.output())
        .anyMatch(line -> line.contains("states.GameOver"))
        .noneMatch(line -> line.contains(" org.lwjgl."));
    // The JVM loads some of its own libraries by bare name. All others come with a path.
    assertThat(run.output())
        .filteredOn(line -> line.contains("Loaded library /"))
        .allMatch(line -> line.contains(System.getProperty("java.home")));
    assertThat(home).isEmptyDirectory();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withNoDisplayOneLineNamesHeadless() throws Exception {
    Run run = run("--ticks 1");

    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.output()).isEmpty();
    assertThat(run.errors()).singleElement().asString().contains("display", "--headless");
  }

  @Test
  void aScreenshotShowsTheOrchardAndDoesNotChangeTheGame() throws Exception {
    Run run = needingGraphics(run(BOT + " --screenshot shot.png"));

    assertThat(run.lastLine()).isEqualTo(run(BOT).lastLine());
    BufferedImage shot = ImageIO.read(home.resolve("shot.png").toFile());
    assertThat(List.of(shot.getWidth(), shot.getHeight())).containsExactly(1280, 720);
    assertThat(strongestChannel(shot, 20, 200)).as("sky").isEqualTo('b');
    assertThat(strongestChannel(shot, 640, 5)).as("crown").isEqualTo('g');
    assertThat(strongestChannel(shot, 640, 480)).as("trunk").isEqualTo('r');
  }

  @Test
  void drawingEveryFrameDoesNotChangeTheGame() throws Exception {
    String flags = "--autoplay --ticks 400 --seed 5";
    Run run = needingGraphics(run(flags, "-Dbough.offscreen=1000"));

    assertThat(run.lastLine()).isEqualTo(run("--headless " + flags).lastLine());
  }

  @Test
  void aWindowStopsOnTheSameTickAsHeadless() throws Exception {
    Run run = needingGraphics(launch(true, "--ticks 31"));

    assertThat(run.lastLine()).isEqualTo(run("--headless --ticks 31").lastLine());
  }

  @Test
  void aScreenshotThatCannotBeWrittenGivesOneLine() throws Exception {
    Files.createFile(home.resolve("file"));
    Run run = needingGraphics(run("--headless --ticks 0 --screenshot file/shot.png"));

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.errors()).singleElement().asString().contains("shot.png");
  }

  @Test
  void aReplayEndsWithTheLineOfItsRecording() throws Exception {
    String line = run("--headless --autoplay --seed 4 --record bot.replay").lastLine();

    assertThat(line).startsWith("ticks=3600 ");
    assertThat(run("--headless --replay bot.replay").lastLine()).isEqualTo(line);
  }

  @Test
  void aGameThatIsSavedAndLoadedEndsWithTheLineOfOneThatRanStraight() throws Exception {
    run("--headless --autoplay --seed 4 --ticks 600 --save half.save").lastLine();

    assertThat(run("--headless --autoplay --ticks 600 --load half.save").lastLine())
        .startsWith("ticks=1200 ")
        .isEqualTo(run("--headless --autoplay --seed 4 --ticks 1200").lastLine());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--load absent",
        "--load notes",
        "--replay absent",
        "--replay notes",
        "--save notes/game",
        "--record notes/game"
      })
  void aBadFileIsNamedInOneLine(String flags) throws Exception {
    Files.writeString(home.resolve("notes"), "Buy more apples.");
    Run run = run("--headless --ticks 10 " + flags);

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.output()).isEmpty();
    assertThat(run.errors()).singleElement().asString().contains(flags.replaceAll(".*[ /]", ""));
  }

  @Test
  void aPlayersScoreIsStoredAndABotsIsNot() throws Exception {
    Files.copy(GAME_OVER, home.resolve("over.save"));
    needingGraphics(run("--autoplay --load over.save", "-Dbough.offscreen=100")).lastLine();
    assertThat(storedFiles()).isEmpty();

    run("--load over.save", "-Dbough.offscreen=1").lastLine();
    assertThat(storedFiles()).containsExactly("scores.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--ticks -1", "--ticks many", "--seed 1.5", "--fast"})
  void aWrongFlagIsNamed(String flags) throws Exception {
    Run run = run("--headless " + flags);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.errors().get(0)).contains(flags.replaceFirst(" .*", ""));
  }

  @Test
  void helpNamesEveryFlag() throws Exception {
    assertThat(String.join("\n", run("--help").output()))
        .contains("--headless", "--autoplay", "--ticks", "--seed", "--screenshot", "--trace")
        .contains("--record", "--replay", "--save", "--load");
  }

  private List<String> storedFiles() throws IOException {
    try (Stream<Path> files = Files.walk(home)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".json"))
          .toList();
    }
  }

  private static char strongestChannel(BufferedImage image, int x, int y) {
    int red = image.getRGB(x, y) >> 16 & 255;
    int green = image.getRGB(x, y) >> 8 & 255;
    int blue = image.getRGB(x, y) & 255;
    if (red > green && red > blue) {
      return 'r';
    }
    return green > blue ? 'g' : 'b';
  }

  private static Run needingGraphics(Run run) {
    assumeFalse(
        run.exitCode() == 3 && !Boolean.getBoolean("bough.requireGl"), run.errors()::toString);
    return run;
  }

  /** Runs the game with no display. */
  private Run run(String flags, String... jvmOptions) throws Exception {
    return launch(false, flags, jvmOptions);
  }

  private Run launch(boolean display, String flags, String... jvmOptions) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(jvmOptions));
    command.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:TieredStopAtLevel=1", // Short runs start sooner.
            "-Dbough.silent=true",
            "-Dbough.storage=" + home,
            "-Duser.home=" + home,
            "-Djava.io.tmpdir=" + home));
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), FruitCatch.class.getName()));
    command.addAll(List.of(flags.split(" ")));

    Path output = logs.resolve("output");
    Path errors = logs.resolve("errors");
    ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    builder.environment().put("HOME", home.toString());

    if (!display) {
      builder
          .environment()
          .keySet()
          .removeIf(name -> name.endsWith("DISPLAY") || name.startsWith("XDG_"));
    }
    Process process =
        builder.redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("the game ends").isTrue();
      return new Run(process.exitValue(), Files.readAllLines(output), Files.readAllLines(errors));
    } finally {
      process.destroyForcibly();
    }
  }
}
