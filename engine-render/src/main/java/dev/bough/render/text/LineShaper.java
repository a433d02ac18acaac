package dev.bough.render.text;

import dev.bough.render.internal.font.Glyphs;
import dev.bough.render.internal.font.Typeface;
import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Splits a line into runs of one direction, face and script, and shapes them from left to right.
 */
final class LineShaper {
  private static final int CONTROL = -1;
  private static final int ZERO_WIDTH_JOINER = 0x200D;
  private static final int FIRST_RIGHT_TO_LEFT = 0x590;
  private static final int MAX_BRACKETS = 1000;
  private static final float TAB_EMS = 1;

  // Null while the paragraph runs only from left to right.
  private @Nullable Bidi bidi;
  private int paragraphStart;

  // The runs of the line in logical order. One more start marks the end of the last.
  private int[] starts = new int[8];
  private int[] runFaces = new int[8];
  private byte[] levels = new byte[8];
  private int runs;

  /**
   * Finds the directions in a paragraph, and shapes it as one line. Returns whether it was plain.
   */
  boolean shapeParagraph(char[] text, int start, int end, Typeface[] faces, Lines lines) {
    bidi = null;
    if (shapePlain(text, start, end, faces, lines)) {
      return true;
    }
    paragraphStart = start;
    if (hasRightToLeft(text, start, end)) {
      bidi = directions(Arrays.copyOfRange(text, start, end));
    }
    shapeRuns(text, start, end, faces, lines);
    return false;
  }

  /** Shapes a part of the last paragraph as one line. */
  void shapeLine(char[] text, int start, int end, Typeface[] faces, Lines lines) {
    if (bidi != null || !shapePlain(text, start, end, faces, lines)) {
      shapeRuns(text, start, end, faces, lines);
    }
  }

  private static boolean shapePlain(
      char[] text, int start, int end, Typeface[] faces, Lines lines) {
    lines.startLine();
    return faces[0].shapePlain(text, start, end, lines.glyphs);
  }

  private void shapeRuns(char[] text, int start, int end, Typeface[] faces, Lines lines) {
    lines.startLine();
    Glyphs glyphs = lines.glyphs;
    findRuns(text, start, end, faces);
    Integer[] order = bidi == null || runs == 0 ? null : visualOrder();
    for (int i = 0; i < runs; i++) {
      int run = order == null ? i : order[i];
      glyphs.startRun(Math.max(0, runFaces[run]), levels[run] % 2 == 1);
      if (runFaces[run] == CONTROL) {
        glyphs.add(Glyphs.BLANK, starts[run], text[starts[run]] == '\t' ? TAB_EMS : 0, 0, 0);
      } else {
        faces[runFaces[run]].shape(text, start, end, starts[run], starts[run + 1], glyphs);
      }
    }
  }

  // The JDK pairs brackets in quadratic time and overflows at 32,768 open ones, so later ones are
  // hidden from it as ordinary punctuation.
  private static Bidi directions(char[] copy) {
    int brackets = 0;
    for (int i = 0; i < copy.length; i++) {
      if (Character.getType(copy[i]) == Character.START_PUNCTUATION && ++brackets > MAX_BRACKETS) {
        copy[i] = '!';
      }
    }
    return new Bidi(copy, 0, null, 0, copy.length, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
  }

  private Integer[] visualOrder() {
    Integer[] order = new Integer[runs];
    Arrays.setAll(order, run -> run);
    Bidi.reorderVisually(levels, 0, order, 0, runs);
    return order;
  }

  // Digits, spaces and punctuation have no script of their own, and stay in the run before them.
  private void findRuns(char[] text, int start, int end, Typeface[] faces) {
    runs = 0;
    UnicodeScript runScript = null;
    for (int at = start; at < end; ) {
      int codePoint = Character.codePointAt(text, at, end);
      boolean control = Character.isISOControl(codePoint);
      int next = control ? at + 1 : clusterEnd(text, at, end);
      int face = control ? CONTROL : faceFor(text, at, next, faces);
      int level = bidi == null ? 0 : bidi.getLevelAt(at - paragraphStart);
      UnicodeScript script = scriptOf(codePoint);
      if (runs == 0
          || control
          || face != runFaces[runs - 1]
          || level != levels[runs - 1]
          || (script != null && runScript != null && script != runScript)) {
        addRun(at, face, level);
        runScript = null;
      }
      runScript = script != null ? script : runScript;
      at = next;
    }
    starts[runs] = end;
  }

  private void addRun(int start, int face, int level) {
    if (runs + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
      runFaces = Arrays.copyOf(runFaces, starts.length);
      levels = Arrays.copyOf(levels, starts.length);
    }
    starts[runs] = start;
    runFaces[runs] = face;
    levels[runs++] = (byte) level;
  }

  /** Returns the end of a character and of what must be in the same face, such as its accents. */
  private static int clusterEnd(char[] text, int start, int end) {
    int previous = Character.codePointAt(text, start, end);
    int at = start + Character.charCount(previous);
    while (at < end) {
      int codePoint = Character.codePointAt(text, at, end);
      boolean joined =
          previous == ZERO_WIDTH_JOINER && Character.getType(codePoint) == Character.OTHER_SYMBOL;
      if (!joined && !isInvisibleExtender(codePoint) && !isVisibleExtender(codePoint)) {
        break;
      }
      previous = codePoint;
      at += Character.charCount(codePoint);
    }
    return at;
  }

  /** Picks the first face with the whole cluster, else with its first character, else the first. */
  private static int faceFor(char[] text, int start, int end, Typeface[] faces) {
    int partial = -1;
    for (int face = 0; faces.length > 1 && face < faces.length; face++) {
      int at = start;
      while (at < end) {
        int codePoint = Character.codePointAt(text, at, end);
        if (!faces[face].covers(codePoint) && !isInvisibleExtender(codePoint)) {
          break;
        }
        at += Character.charCount(codePoint);
      }
      if (at == end) {
        return face;
      }
      partial = partial < 0 && at > start ? face : partial;
    }
    return Math.max(0, partial);
  }

  // Joiners, variation selectors and the tags of flags.
  private static boolean isInvisibleExtender(int c) {
    return c == 0x200C || c == ZERO_WIDTH_JOINER || c >> 4 == 0xFE0 || c >> 12 == 0xE0;
  }

  // Marks and skin tones.
  private static boolean isVisibleExtender(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || (c >= 0x1F3FB && c <= 0x1F3FF);
  }

  private static @Nullable UnicodeScript scriptOf(int codePoint) {
    UnicodeScript script = UnicodeScript.of(codePoint);
    return switch (script) {
      case COMMON, INHERITED, UNKNOWN -> null;
      default -> script;
    };
  }

  // Bidi.requiresBidi looks at chars, and so misses the scripts beyond U+FFFF.
  private static boolean hasRightToLeft(char[] text, int start, int end) {
    for (int i = start; i < end; i++) {
      if (text[i] >= FIRST_RIGHT_TO_LEFT) {
        switch (Character.getDirectionality(Character.codePointAt(text, i, end))) {
          case Character.DIRECTIONALITY_RIGHT_TO_LEFT,
              Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC,
              Character.DIRECTIONALITY_ARABIC_NUMBER,
              Character.DIRECTIONALITY_RIGHT_TO_LEFT_EMBEDDING,
              Character.DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE,
              Character.DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE -> {
            return true;
          }
          default -> {}
        }
      }
    }
    return false;
  }
}
