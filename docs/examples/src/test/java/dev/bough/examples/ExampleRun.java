package dev.bough.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;

/**
 * What an example did when the launcher ran it in a JVM of its own, with no display.
 *
 * <pre>
 * assertThat(ExampleRun.linesOf("own-component")).containsExactly("first line", "second line");
 * BufferedImage picture = ExampleRun.frameOf("first-program", 120);
 * </pre>
 */
public record ExampleRun(int exitCode, List<String> output, List<String> errors) {
  /** Runs {@code examples.jar} with these arguments, whether it succeeds or not. */
  public static ExampleRun of(String... arguments) throws IOException, InterruptedException {
    return launch(List.of(), arguments);
  }

  /** The lines that an example prints. It must succeed. */
  public static List<String> linesOf(String... arguments) throws IOException, InterruptedException {
    return of(arguments).succeeded().output();
  }

  /**
   * The last of some frames, at 60 a second, of an example that opens a window. With no GL driver
   * this skips the test, or fails it if {@code bough.requireGl} is set.
   */
  public static BufferedImage frameOf(String name, int frames)
      throws IOException, InterruptedException {
    Path picture = Path.of("target", name + "-" + frames + ".png");
    Files.deleteIfExists(picture);
    ExampleRun run =
        launch(List.of("-Dbough.offscreen=" + frames, "-Dbough.screenshot=" + picture), name);
    assumeFalse(run.lacksGl() && !Boolean.getBoolean("bough.requireGl"), run.errors()::toString);
    run.succeeded();
    return ImageIO.read(picture.toFile());
  }

  private boolean lacksGl() {
    return exitCode == 1 && errors.toString().contains("OpenGL");
  }

  private ExampleRun succeeded() {
    assertThat(exitCode).as("exit code after %s", errors).isZero();
    return this;
  }

  private static ExampleRun launch(List<String> jvmOptions, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("--enable-native-access=ALL-UNNAMED");
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Launcher.class.getName()));
    command.addAll(List.of(arguments));

    Path output = Files.createTempFile(Path.of("target"), "example", ".out");
    Path errors = Files.createTempFile(Path.of("target"), "example", ".err");
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .keySet()
        .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
    Process process =
        builder.redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("the example ends").isTrue();
      return new ExampleRun(
          process.exitValue(), Files.readAllLines(output), Files.readAllLines(errors));
    } finally {
      process.destroyForcibly();
    }
  }
}
