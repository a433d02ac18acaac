package dev.bough.render.ui;

import dev.bough.render.text.Label;
import java.util.Objects;

/** Runs an action when the mouse is pressed and let go on it, or on Enter, Space or A. */
public final class TextButton extends Control<TextButton> implements Steady {
  /** How far a pressed button goes down, in units. */
  static final float SINK = 2;

  private final Caption caption;
  private final Runnable action;
  private boolean isPrimary;

  private TextButton(CharSequence text, Runnable action) {
    caption = new Caption(text);
    this.action = Objects.requireNonNull(action, "action");
  }

  /** Makes a button. */
  public static TextButton of(CharSequence text, Runnable action) {
    return new TextButton(text, action);
  }

  /** Sets the text. */
  public TextButton text(CharSequence text) {
    return caption.set(text) ? contentChanged() : this;
  }

  /** Returns the text. */
  public String text() {
    return caption.toString();
  }

  /** Draws this in the accent colour, as the one most likely wanted. */
  public TextButton primary() {
    isPrimary = true;
    return this;
  }

  @Override
  protected void activate() {
    action.run();
  }

  @Override
  protected void measure() {
    float size = theme().textSize();
    want(caption.width(size) + 2 * size, Math.max(theme().controlHeight(), caption.height(size)));
  }

  @Override
  protected void draw(Brush brush) {
    Theme theme = theme();
    brush.skin(isPrimary ? Part.PRIMARY_BUTTON : Part.BUTTON, look(), x(), y(), width(), height());
    float size = theme.textSize();
    float inset = Math.min(size / 2, width() / 8);
    float top = y() - 1 + (look() == Look.PRESSED ? SINK : 0);
    int rgba = (isPrimary ? theme.onAccent() : theme.text()).rgba();
    float room = width() - 2 * inset;
    caption.draw(
        brush, theme.boldFont(), size, Label.Align.CENTRE, x() + inset, top, room, height(), rgba);
    drawFocus(brush);
  }

  @Override
  String defaultName() {
    return text();
  }
}
