package dev.bough.core.map;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;

/** A line of a file, for errors to name. */
public record Place(AssetFile file, int line) {
  /** Returns an error that reads {@code file:line: problem}. */
  public AssetException error(String problem) {
    return new AssetException(file, line, problem);
  }
}
