package dev.bough.render.text;

import java.nio.CharBuffer;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The places in a text where a caret may stand: between what a reader sees as characters. */
final class Graphemes {
  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  private final BitSet stops = new BitSet();
  private final int length;

  Graphemes(char[] text, int length) {
    this.length = length;
    stops.set(0);
    for (Matcher each = GRAPHEME.matcher(CharBuffer.wrap(text, 0, length)); each.find(); ) {
      stops.set(each.end());
    }
  }

  /** Returns the next stop, or the end of the text. */
  int after(int index) {
    return index >= length ? length : stops.nextSetBit(index + 1);
  }

  /** Returns the previous stop, or 0. */
  int before(int index) {
    return index <= 0 ? 0 : stops.previousSetBit(index - 1);
  }
}
