package dev.bough.core.asset;

import org.jspecify.annotations.Nullable;

/** A file is missing, unreadable or not what it should be. The message is one line and names it. */
public final class AssetException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Reports a problem, worded to follow the file's name and a colon. */
  public AssetException(AssetFile file, String problem) {
    this(file, problem, null);
  }

  /** Reports a problem on a line of a text file, counted from 1. */
  public AssetException(AssetFile file, int line, String problem) {
    super(file + ":" + line + ": " + problem);
  }

  /** Reports a problem and the exception behind it. */
  public AssetException(AssetFile file, String problem, @Nullable Throwable cause) {
    super(file + ": " + problem, cause);
  }
}
