package dev.bough.core.sheet;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;

/** A line of a file, for errors. */
record Place(AssetFile file, int line) {
  private static final int LONGEST_QUOTE = 80;

  AssetException error(String problem) {
    return new AssetException(file, line, problem);
  }

  /** Returns text from a file as an error can show it: short, and on one line. */
  static String quote(String text) {
    String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return '"' + start.replaceAll("\\p{Cntrl}", "?") + '"';
  }
}
