package dev.bough.render.internal.font;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers how HarfBuzz shaped a few hundred Latin words, each with the spaces beside it. That is
 * only right for a font in which no rule reaches across a space.
 */
final class Words {
  private static final int SLOTS = 256;
  private static final int LONGEST = 24;
  private static final char LAST_LATIN = 0x17F;
  private static final char SOFT_HYPHEN = 0xAD;

  private final Shaper shaper;
  private final @Nullable Word[] slots = new Word[SLOTS];

  private static final class Word {
    final char[] chars = new char[LONGEST];
    final Glyphs glyphs = new Glyphs();
    int length;
    boolean usable;
  }

  Words(Shaper shaper) {
    this.shaper = shaper;
  }

  /**
   * Adds the glyphs of a word and of any space before it, or returns false.
   *
   * @param spaceAfter whether a space follows the end; the word is kerned against it
   */
  boolean shape(char[] text, int start, int end, boolean spaceAfter, Glyphs out) {
    int length = end - start + (spaceAfter ? 1 : 0);
    if (length > LONGEST) {
      return false;
    }
    int hash = 0;
    for (int i = 0; i < length; i++) {
      hash = 31 * hash + text[start + i];
    }
    Word word = slots[hash & (SLOTS - 1)];
    if (word == null) {
      word = new Word();
      slots[hash & (SLOTS - 1)] = word;
    }
    if (!Arrays.equals(word.chars, 0, word.length, text, start, start + length)) {
      System.arraycopy(text, start, word.chars, 0, length);
      word.length = length;
      word.usable = isCoveredLatin(word) && shape(word, spaceAfter);
    }
    if (word.usable) {
      out.addFrom(word.glyphs, word.glyphs.count() - (spaceAfter ? 1 : 0), start);
    }
    return word.usable;
  }

  private boolean isCoveredLatin(Word word) {
    for (int i = 0; i < word.length; i++) {
      char c = word.chars[i];
      if (c > LAST_LATIN
          || c == SOFT_HYPHEN
          || Character.isISOControl(c)
          || shaper.glyphOf(c) == 0) {
        return false;
      }
    }
    return true;
  }

  // The space after is left to the next word, so this one must not have changed it.
  private boolean shape(Word word, boolean spaceAfter) {
    Glyphs glyphs = word.glyphs;
    glyphs.startLine(0);
    shaper.shape(word.chars, 0, word.length, 0, word.length, glyphs);
    int last = glyphs.count() - 1;
    return !spaceAfter
        || (last >= 0 && glyphs.advance(last) == shaper.advanceOf(shaper.glyphOf(' ')));
  }
}
