package dev.bough.render.text;

import dev.bough.render.internal.font.Glyphs;
import java.util.Arrays;

/** Text that has been shaped and broken into lines. Lengths are in ems. */
final class Lines {
  final Glyphs glyphs = new Glyphs();

  /** Whether all is one line, shaped by {@code Typeface.shapePlain}. */
  boolean plain;

  // Per line: its first character, the one after its last, and the glyph after its last.
  private int[] ranges = new int[3];
  private float[] widths = new float[1];
  private int count;
  private float widest;

  void clear() {
    count = 0;
    widest = 0;
  }

  /** Drops the glyphs that belong to no line, so that the next line's can be added. */
  void startLine() {
    glyphs.startLine(firstGlyph(count));
  }

  /** Makes a line of the glyphs added since {@link #startLine}. */
  void endLine(int start, int end) {
    if (count == widths.length) {
      widths = Arrays.copyOf(widths, 2 * count);
      ranges = Arrays.copyOf(ranges, 6 * count);
    }
    ranges[3 * count] = start;
    ranges[3 * count + 1] = end;
    ranges[3 * count + 2] = glyphs.count();
    widths[count++] = glyphs.lineWidth();
    widest = Math.max(widest, glyphs.lineWidth());
  }

  int count() {
    return count;
  }

  int start(int line) {
    return ranges[3 * line];
  }

  /** Returns where a line ends, before its line break or the spaces at which it wraps. */
  int end(int line) {
    return ranges[3 * line + 1];
  }

  /** Returns a line's first glyph, or the number of glyphs for the line after the last. */
  int firstGlyph(int line) {
    return line == 0 ? 0 : ranges[3 * line - 1];
  }

  float width(int line) {
    return widths[line];
  }

  float widest() {
    return widest;
  }

  /** Returns the last line that starts at or before a character. */
  int lineOf(int index) {
    int low = 0;
    int high = count - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (start(middle) <= index) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
