package dev.bough.render.internal.font;

import org.jspecify.annotations.Nullable;

/**
 * Shapes scores, timers and the like from tables, at a few nanoseconds a character where HarfBuzz
 * takes microseconds a call. Characters for which the font has no rule beyond pairs come from a
 * table of pairs, and other Latin words from {@link Words}. HarfBuzz fills both as they are needed,
 * so the result is its own.
 */
final class PlainText {
  private static final int ASCII = 128;
  private static final float UNKNOWN = 0;
  private static final float NOT_PLAIN = -1;

  private final Shaper shaper;
  private final int[] glyphs;
  private final @Nullable Words words;
  private final float[] advances = new float[ASCII];
  // The advance of a character before another.
  private final float[] kerned = new float[ASCII * ASCII];
  private final char[] pair = new char[2];
  private final Glyphs shaped = new Glyphs();

  PlainText(Shaper shaper) {
    this.shaper = shaper;
    PlainAlphabet alphabet = PlainAlphabet.of(shaper);
    glyphs = alphabet.glyphs;
    words = alphabet.spaceEndsRules ? new Words(shaper) : null;
    for (int c = 0; c < ASCII; c++) {
      advances[c] = shaper.advanceOf(glyphs[c]);
    }
  }

  /** See {@link Typeface#shapePlain}. */
  boolean shape(char[] text, int start, int end, Glyphs out) {
    for (int word = start; word < end; ) {
      // A word takes in the space before it, which may be kerned against its first letter.
      int next = word;
      boolean plain = true;
      do {
        plain &= text[next] < ASCII && glyphs[text[next]] != 0;
      } while (++next < end && text[next] != ' ');
      boolean shaped =
          plain
              ? shapePairs(text, word, next, end, out)
              : words != null && words.shape(text, word, next, next < end, out);
      if (!shaped) {
        return false;
      }
      word = next;
    }
    return true;
  }

  private boolean shapePairs(char[] text, int start, int end, int lineEnd, Glyphs out) {
    for (int i = start; i < end; i++) {
      char c = text[i];
      boolean last = i + 1 == lineEnd;
      // The last character is paired with itself, which shows any rule that moves it on its own.
      float advance = advance(c, last ? c : text[i + 1]);
      if (advance == NOT_PLAIN) {
        return false;
      }
      out.add(glyphs[c], i, last ? advances[c] : advance, 0, 0);
    }
    return true;
  }

  private float advance(char first, char second) {

    int index = first * ASCII + second;
    if (kerned[index] == UNKNOWN) {
      kerned[index] = measure(first, second);
    }
    return kerned[index];
  }

  private float measure(char first, char second) {
    if (glyphs[first] == 0 || glyphs[second] == 0) {
      return NOT_PLAIN;
    }
    pair[0] = first;
    pair[1] = second;
    shaped.startLine(0);
    shaper.shape(pair, 0, 2, 0, 2, shaped);
    boolean onlyKerned =
        shaped.count() == 2
            && isInPlace(0, first, 0)
            && isInPlace(1, second, shaped.advance(0))
            && shaped.advance(0) > 0
            && shaped.advance(1) == advances[second];
    return onlyKerned ? shaped.advance(0) : NOT_PLAIN;
  }

  private boolean isInPlace(int glyph, char c, float x) {
    return shaped.number(glyph) == glyphs[c] && shaped.x(glyph) == x && shaped.y(glyph) == 0;
  }
}
