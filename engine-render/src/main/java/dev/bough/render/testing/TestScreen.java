package dev.bough.render.testing;

import dev.bough.render.screen.GraphicsException;
import dev.bough.render.screen.Offscreen;
import org.opentest4j.TestAbortedException;

/** Opens a screen for a JUnit 5 test. With another framework, use {@link Offscreen#open}. */
public final class TestScreen {
  private TestScreen() {}

  /**
   * Opens a screen of so many pixels, for this thread. With no OpenGL driver this skips the test,
   * or fails it if the system property {@code bough.requireGl} is true.
   */
  public static Offscreen open(int width, int height) {
    try {
      return Offscreen.open(width, height);
    } catch (GraphicsException e) {
      if (Boolean.getBoolean("bough.requireGl")) {
        throw e;
      }
      throw new TestAbortedException(e.getMessage(), e);
    }
  }
}
