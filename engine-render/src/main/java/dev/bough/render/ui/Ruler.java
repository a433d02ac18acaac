package dev.bough.render.ui;

/**
 * Estimates the size of text in ems, from its characters alone. Asking the font would need a native
 * library, and would let a font's version move hit areas and so break replays. The figures are
 * close to the default font's, and text that turns out larger is drawn smaller.
 */
final class Ruler {
  static final float LINE_HEIGHT = 1.3f;

  /** Room for a bold weight, and for the estimate's own error. */
  static final float SLACK = 1.05f;

  private Ruler() {}

  static float width(CharSequence text, int start, int end) {
    float width = 0;
    for (int i = start; i < end; ) {
      int codePoint = Character.codePointAt(text, i);
      width += width(codePoint);
      i += Character.charCount(codePoint);
    }
    return width;
  }

  private static float width(int codePoint) {
    return switch (codePoint) {
      case ' ', 'i', 'j', 'l', 'I', '.', ',', ':', ';', '!', '|', '\'', '[', ']' -> 0.245f;
      case 'f', 'r', 't', '(', ')', '{', '}', '-', '"', '`' -> 0.335f;
      case 'k', 'v', 'x', 'y', 'z', '/', '\\', '*', '?', '_' -> 0.485f;
      case 'a', 'c', 'e', 's' -> 0.53f;
      case 'E', 'F', 'J', 'L' -> 0.555f;
      case 'G', 'H', 'N', 'O', 'Q' -> 0.7f;
      case 'w', '%' -> 0.745f;
      case 'm', 'M', 'W', '@' -> 0.88f;
      default -> widthByBlock(codePoint);
    };
  }

  // Fixed ranges, since Character's tables differ from one Java version to the next.
  private static float widthByBlock(int c) {
    if (isIn(c, 0x300, 0x36F) || isIn(c, 0x200B, 0x200F) || isIn(c, 0xFE00, 0xFE0F)) {
      return 0;
    }
    if (isIn(c, 'A', 'Z')
        || isIn(c, 0xC0, 0xDE)
        || isIn(c, 0x391, 0x3A9)
        || isIn(c, 0x400, 0x42F)) {
      return 0.63f;
    }
    return c >= 0x2190 ? 1 : 0.56f;
  }

  private static boolean isIn(int codePoint, int first, int last) {
    return codePoint >= first && codePoint <= last;
  }
}
