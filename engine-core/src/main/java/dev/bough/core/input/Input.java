package dev.bough.core.input;

/**
 * The keyboard and mouse for one tick. It changes only between ticks, so every system sees the
 * same, and every press is seen on exactly one tick however frames and ticks fall.
 */
public final class Input {
  final boolean[] down = new boolean[Buttons.COUNT];
  final boolean[] flipped = new boolean[Buttons.COUNT];
  float mouseX;
  float mouseY;
  boolean mouseMoved;
  float scrollX;
  float scrollY;
  int viewWidth;
  int viewHeight;

  /** Makes an input with nothing pressed. {@link InputQueue#latch} fills it. */
  public Input() {}

  /** Returns whether a button is held. Even the shortest tap is held for one tick. */
  public boolean isDown(Button button) {
    return down[Buttons.indexOf(button)];
  }

  /** Returns whether a button went down on this tick. */
  public boolean justPressed(Button button) {
    return flipped[Buttons.indexOf(button)] && isDown(button);
  }

  /** Returns whether a button came up on this tick. */
  public boolean justReleased(Button button) {
    return flipped[Buttons.indexOf(button)] && !isDown(button);
  }

  /** Returns the cursor's distance from the left of the view, in framebuffer pixels. */
  public float mouseX() {
    return mouseX;
  }

  /** Returns the cursor's distance from the top of the view, in framebuffer pixels. */
  public float mouseY() {
    return mouseY;
  }

  /** Returns whether the cursor is elsewhere than on the tick before. */
  public boolean mouseMoved() {
    return mouseMoved;
  }

  /** Returns the sideways scrolling since the tick before, in wheel steps. */
  public float scrollX() {
    return scrollX;
  }

  /** Returns the scrolling since the tick before, in wheel steps, positive away from the player. */
  public float scrollY() {
    return scrollY;
  }

  /** Returns the width of the view that the cursor moves in, in framebuffer pixels. */
  public int viewWidth() {
    return viewWidth;
  }

  /** Returns the height of the view that the cursor moves in, in framebuffer pixels. */
  public int viewHeight() {
    return viewHeight;
  }
}
