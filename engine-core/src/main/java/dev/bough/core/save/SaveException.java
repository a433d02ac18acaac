package dev.bough.core.save;

import org.jspecify.annotations.Nullable;

/** A scene could not be saved or loaded. The old file and the running scene are as they were. */
public final class SaveException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SaveException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
