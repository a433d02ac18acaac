package dev.bough.render.screen;

import org.jspecify.annotations.Nullable;

/** There is no display, or no OpenGL 3.3. The message is one line, fit to show to a player. */
public final class GraphicsException extends RuntimeException {
  private static final long serialVersionUID = 1;

  GraphicsException(String message, @Nullable Throwable cause) {
    super(message.replaceAll("\\s*\\R\\s*", " "), cause);
  }
}
