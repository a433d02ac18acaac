package dev.bough.core.input;

/** What an editing key asks of a text. The window repeats these while the key is held. */
public enum Edit {
  LEFT,
  RIGHT,
  WORD_LEFT,
  WORD_RIGHT,
  HOME,
  END,
  BACKSPACE,
  DELETE,
  BACKSPACE_WORD,
  DELETE_WORD,
  SELECT_ALL
}
