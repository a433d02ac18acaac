package dev.bough.render.testing;

import dev.bough.render.screen.GraphicsException;
import dev.bough.render.screen.Offscreen;
import dev.bough.render.screen.Screen;
import java.util.function.Supplier;
import org.opentest4j.TestAbortedException;

/** Opens a screen for a JUnit 5 test. With another framework, use {@link Offscreen#open}. */
public final class TestScreen {
  private TestScreen() {}

  /**
   * Opens a screen of so many pixels, for this thread. With no OpenGL driver this skips the test,
   * or fails it if the system property {@code bough.requireGl} is true.
   */
  public static Offscreen open(int width, int height) {
    return open(() -> Offscreen.open(width, height));
  }

  /** Opens any screen, such as a window, and skips or fails the test in the same way. */
  public static <T extends Screen> T open(Supplier<T> opener) {
    try {
      return opener.get();
    } catch (GraphicsException e) {
      if (Boolean.getBoolean("bough.requireGl")) {
        throw e;
      }
      throw new TestAbortedException(e.getMessage(), e);
    }
  }
}
