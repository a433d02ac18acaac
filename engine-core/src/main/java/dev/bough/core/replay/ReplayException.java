package dev.bough.core.replay;

import org.jspecify.annotations.Nullable;

/** A replay could not be written, read or played. The message is fit to show to a player. */
public sealed class ReplayException extends RuntimeException permits DivergenceException {
  private static final long serialVersionUID = 1;

  ReplayException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
