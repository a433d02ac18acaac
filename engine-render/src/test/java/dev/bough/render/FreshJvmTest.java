package dev.bough.render;

import static dev.bough.render.TestScreens.RED;
import static dev.bough.render.TestScreens.draw;
import static dev.bough.render.TestScreens.offscreen;
import static dev.bough.render.TestScreens.sceneOn;
import static dev.bough.render.TestScreens.window;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Scene;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.DryScreen;
import dev.bough.render.screen.GraphicsException;
import dev.bough.render.screen.Window;
import dev.bough.render.text.Font;
import dev.bough.render.text.Label;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What can only be seen from outside: memory, native libraries and what gets printed. */
class FreshJvmTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir Path folder;

  @Test
  void aMillionSpritesAreDrawnInHalfAGigabyte() throws Exception {
    new Pixels(2, 2).writePng(folder.resolve("dot.png"));

    assertThat(run(CLASS_PATH, Map.of(), "million", "-Xmx512m")).containsExactly("1000000");
  }

  @Test
  void componentsWorkWithNoLwjglAtAll() throws Exception {
    String withoutLwjgl =
        Arrays.stream(CLASS_PATH.split(File.pathSeparator))
            .filter(entry -> !entry.contains("lwjgl"))
            .collect(joining(File.pathSeparator));

    assertThat(run(withoutLwjgl, Map.of(), "headless")).containsExactly("-8.0");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withNoDisplayThereIsOneLineAndNothingElse() throws Exception {
    assertThat(run(CLASS_PATH, Map.of(), "window"))
        .singleElement()
        .asString()
        .startsWith("Cannot open a window: there is no display");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withNoDriverThereIsOneLineAndNothingElse() throws Exception {
    Map<String, String> noVendors = Map.of("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");

    assertThat(run(CLASS_PATH, noVendors, "window", "-Dbough.offscreen=1"))
        .singleElement()
        .asString()
        .startsWith("Cannot draw offscreen: ")
        .contains("Install a graphics driver");
  }

  @Test
  void anUnattendedRunIsSilentSavesItsLastFrameAndLeaksNoNativeMemory() throws Exception {
    offscreen(1, 1).close();
    new Pixels(2, 2).fill(RED).writePng(folder.resolve("dot.png"));
    List<String> output =
        run(
            CLASS_PATH,
            Map.of(),
            "window",
            "-Dbough.offscreen=3",
            "-Dbough.screenshot=last.png",
            "-Dorg.lwjgl.util.DebugAllocator=true");

    assertThat(output).containsExactly("3");
    assertThat(Pixels.read(AssetFile.inFolder(folder, "last.png")).get(40, 30)).isEqualTo(RED);
  }

  private List<String> run(
      String classPath, Map<String, String> variables, String program, String... flags)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(flags));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            classPath,
            Programs.class.getName(),
            program));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
    builder.environment().putAll(variables);
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output.lines().toList();
  }

  /** The programs that the tests start. */
  static final class Programs {
    public static void main(String[] args) {
      try {
        System.out.println(
            switch (args[0]) {
              case "million" -> million();
              case "headless" -> headless();
              default -> window();
            });
      } catch (GraphicsException e) {
        System.out.println(e.getMessage());
      }
    }

    private static String million() {
      try (DryScreen screen = DryScreen.open(800, 600)) {
        Scene scene = sceneOn(screen);
        for (int i = 0; i < 1_000_000; i++) {
          scene.spawn().at(i % 1000 / 200f, i / 200_000f).add(Sprite.of("dot.png"));
        }
        scene.tick();
        draw(screen, scene);
        return String.valueOf(screen.quadCount());
      }
    }

    private static String headless() {
      Scene scene = Scene.builder().build();
      Camera camera = Camera.fit(16, 9);
      scene
          .spawn()
          .add(camera)
          .add(Sprite.of("none.png").width(2))
          .add(Label.of("a").font(Font.BOLD));
      scene.tick();
      scene.hash();
      return String.valueOf(camera.mouse(scene.input(), new Vector2f()).x);
    }

    private static String window() {
      try (Window window = Window.open("Test", 80, 60)) {
        Scene scene = sceneOn(window);
        scene.spawn().add(Label.of("a")).spawn().add(Sprite.of("dot.png").width(4));
        Game game = new Game(window);
        game.run(GameState.of(scene));
        return String.valueOf(game.ticks());
      }
    }

    private Programs() {}
  }
}
