package dev.bough.render.ui;

import dev.bough.core.input.Edit;
import dev.bough.render.text.TextBlock;
import java.util.function.IntPredicate;

/** One line of text with a caret. The caret moves by whole characters, accents included. */
final class LineEditor {
  final StringBuilder text = new StringBuilder();
  IntPredicate filter = codePoint -> true;
  int mostCodePoints = 256;
  int caret;
  boolean allSelected;

  private final TextBlock block = new TextBlock().snap(true);

  /** Returns the text, ready to be drawn or stepped through. */
  TextBlock block() {
    return block.text(text);
  }

  void set(CharSequence newText) {
    text.setLength(0);
    text.append(newText);
    moveTo(text.length());
  }

  void moveTo(int index) {
    caret = index;
    allSelected = false;
  }

  void insert(int codePoint) {
    if (!filter.test(codePoint)) {
      return;
    }
    if (allSelected) {
      set("");
    }
    if (text.codePointCount(0, text.length()) < mostCodePoints) {
      text.insert(caret, Character.toChars(codePoint));
      caret += Character.charCount(codePoint);
    }
  }

  void apply(Edit edit) {
    int from = caret;
    int to =
        switch (edit) {
          case LEFT, BACKSPACE -> allSelected ? 0 : block().previousCaret(caret);
          case RIGHT, DELETE -> block().nextCaret(caret);
          case WORD_LEFT, BACKSPACE_WORD -> allSelected ? 0 : wordEdge(-1);
          case WORD_RIGHT, DELETE_WORD -> wordEdge(1);
          case HOME -> 0;
          case END, SELECT_ALL -> text.length();
        };
    switch (edit) {
      case BACKSPACE, DELETE, BACKSPACE_WORD, DELETE_WORD -> {
        int start = allSelected ? 0 : Math.min(from, to);
        text.delete(start, Math.max(from, to));
        moveTo(start);
      }
      default -> moveTo(to);
    }
    allSelected = edit == Edit.SELECT_ALL && !text.isEmpty();
  }

  /**
   * Turns the character at the caret to the next allowed one of an alphabet, adding one at the end.
   */
  void dial(String alphabet, int sign) {
    int[] allowed = alphabet.codePoints().filter(filter).toArray();
    int place = sign > 0 ? -1 : 0;
    for (int i = 0; i < allowed.length && caret < text.length(); i++) {
      place = allowed[i] == text.codePointAt(caret) ? i : place;
    }
    if (allowed.length > 0) {
      int at = caret;
      allSelected = false;
      apply(Edit.DELETE);
      insert(allowed[Math.floorMod(place + sign, allowed.length)]);
      moveTo(at);
    }
  }

  /** Returns the caret nearest to a distance from the start, in ems by the {@link Ruler}. */
  int caretAt(float ems) {
    TextBlock characters = block();
    int index = 0;
    for (float left = 0; index < text.length(); ) {
      int next = characters.nextCaret(index);
      float wide = Ruler.width(text, index, next);
      if (ems < left + wide / 2) {
        break;
      }
      left += wide;
      index = next;
    }
    return index;
  }

  private int wordEdge(int sign) {
    int index = caret;
    boolean isInWord = false;
    while (sign > 0 ? index < text.length() : index > 0) {
      boolean isSpace = text.charAt(sign > 0 ? index : index - 1) == ' ';
      if (isInWord && isSpace) {
        break;
      }
      isInWord = !isSpace;
      index += sign;
    }
    return index;
  }
}
