package dev.bough.render.ui;

import dev.bough.core.input.Input;
import org.jspecify.annotations.Nullable;

/**
 * A widget that the player works, and that can have the focus. Its callbacks run inside {@link
 * Ui#update}, and may change the UI freely.
 *
 * @param <T> the subclass, which the setters return
 */
public abstract class Control<T extends Control<T>> extends Widget<T> {
  boolean hovered;
  boolean pressed;
  boolean focused;
  boolean ringed;

  /** Returns whether this has the focus. */
  public final boolean isFocused() {
    return focused;
  }

  /** Runs on a click, and on Enter, Space or a gamepad's A while this has the focus. */
  protected void activate() {}

  /** Runs on each tick on which the mouse holds this down, wherever the cursor has got to. */
  protected void drag(float pointX, float pointY, boolean isFirst) {}

  /** Offers an arrow to the focused control. Return true to keep the focus from moving. */
  protected boolean steer(Arrow direction) {
    return false;
  }

  /** Returns the look to draw with. */
  protected final Look look() {
    return pressed ? Look.PRESSED : hovered ? Look.HOVERED : ringed ? Look.FOCUSED : Look.PLAIN;
  }

  /** Draws the focus ring around this control, if keys or a gamepad have put the focus here. */
  protected final void drawFocus(Brush brush) {
    if (ringed) {
      brush.skin(Part.FOCUS, look(), x(), y(), width(), height());
    }
  }

  /** Runs when the mouse is let go over this. */
  void click() {
    activate();
  }

  /** Returns whether {@link #tick} has anything to do. */
  boolean ticks() {
    return false;
  }

  /** Runs once a tick while this is shown and enabled, if it {@link #ticks}. */
  void tick(float seconds) {}

  /** Gives the focused control the first look at a tick. Returns whether it took the keys. */
  boolean listen(Input input, @Nullable Arrow direction) {
    return false;
  }

  /** Returns whether {@link #listen} is to have all input, the mouse's too. */
  boolean isCapturing() {
    return false;
  }

  boolean takesFocus() {
    return true;
  }

  void focusChanged() {}

  @Override
  final boolean isSolid() {
    return true;
  }
}
