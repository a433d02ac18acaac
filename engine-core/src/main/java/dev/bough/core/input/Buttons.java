package dev.bough.core.input;

/** Numbers all buttons from zero. */
final class Buttons {
  private static final int KEYS = Key.values().length;
  static final int COUNT = KEYS + MouseButton.values().length;

  private Buttons() {}

  @SuppressWarnings("EnumOrdinal") // Indexes arrays, and is never stored.
  static int indexOf(Button button) {
    return button instanceof Key key ? key.ordinal() : KEYS + ((MouseButton) button).ordinal();
  }
}
