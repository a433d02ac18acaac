package dev.bough.render.ui;

/** The state in which a part is drawn. Whatever is disabled is drawn faded on top of that. */
public enum Look {
  PLAIN,
  FOCUSED,
  HOVERED,
  PRESSED
}
