package dev.bough.render.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class TestScreenTest {
  /** Opens a screen, and prints the class of what that throws. */
  static final class Opener {
    public static void main(String[] args) {
      try {
        TestScreen.open(8, 8).close();
      } catch (RuntimeException e) {
        System.out.println(e.getClass().getSimpleName());
      }
    }
  }

  @Test
  void withNoDriverTheTestIsSkipped() throws IOException {
    assertThat(thrownWithNoDriver(false)).isEqualTo("TestAbortedException");
  }

  @Test
  void withNoDriverTheTestFailsIfOneIsRequired() throws IOException {
    assertThat(thrownWithNoDriver(true)).isEqualTo("GraphicsException");
  }

  private static String thrownWithNoDriver(boolean isRequired) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Dorg.lwjgl.egl.libname=no-such-library",
            "-Dbough.requireGl=" + isRequired,
            "-cp",
            System.getProperty("java.class.path"),
            Opener.class.getName())
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start()
        .inputReader()
        .readLine();
  }
}
