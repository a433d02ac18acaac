package dev.bough.core.input;

import dev.bough.core.math.Finite;

/**
 * Where a host, a bot or a test puts input as it happens, until the next tick takes it.
 *
 * <p>A tick takes at most one change of each button. A press and a release between two ticks are
 * therefore a press on the next tick and a release on the one after.
 */
public final class InputQueue {
  /** More changes than this between two ticks are dropped in pairs, so input cannot lag far. */
  private static final int MOST_WAITING = 4;

  private final boolean[] down = new boolean[Buttons.COUNT];
  private final int[] waiting = new int[Buttons.COUNT];
  private float mouseX;
  private float mouseY;
  private float scrollX;
  private float scrollY;
  private int viewWidth;
  private int viewHeight;

  /** Makes an empty queue. A game has its own already. */
  public InputQueue() {}

  /** Holds a button down. Pressing a held button does nothing, so key repeat is harmless. */
  public void press(Button button) {
    set(button, true);
  }

  /** Lets a button go. */
  public void release(Button button) {
    set(button, false);
  }

  /** Presses a button for one tick. */
  public void tap(Button button) {
    press(button);
    release(button);
  }

  /** Presses or releases a button. */
  public void set(Button button, boolean isDown) {
    set(Buttons.indexOf(button), isDown);
  }

  /** Lets every button go, as when the window loses focus. */
  public void releaseAll() {
    for (int i = 0; i < down.length; i++) {
      set(i, false);
    }
  }

  /** Puts the cursor at a place, in framebuffer pixels from the top left. */
  public void moveMouse(float x, float y) {
    mouseX = Finite.check(x, "position", "the mouse");
    mouseY = Finite.check(y, "position", "the mouse");
  }

  /** Turns the wheel by some steps. */
  public void scroll(float dx, float dy) {
    scrollX += Finite.check(dx, "scrolling", "the mouse");
    scrollY += Finite.check(dy, "scrolling", "the mouse");
  }

  /** Sets the size of the view in framebuffer pixels. A minimised view keeps its last size. */
  public void resize(int width, int height) {
    if (width > 0 && height > 0) {
      viewWidth = width;
      viewHeight = height;
    }
  }

  /** Moves what has happened into the input of the next tick. Always pass the same input. */
  public void latch(Input input) {
    for (int i = 0; i < down.length; i++) {
      input.flipped[i] = waiting[i] > 0;
      if (waiting[i] > 0) {
        waiting[i]--;
        input.down[i] = !input.down[i];
      }
    }
    input.mouseMoved = input.mouseX != mouseX || input.mouseY != mouseY;
    input.mouseX = mouseX;
    input.mouseY = mouseY;
    input.scrollX = scrollX;
    input.scrollY = scrollY;
    input.viewWidth = viewWidth;
    input.viewHeight = viewHeight;
    scrollX = 0;
    scrollY = 0;
  }

  private void set(int index, boolean isDown) {
    if (down[index] != isDown) {
      down[index] = isDown;
      waiting[index] += waiting[index] < MOST_WAITING ? 1 : -1;
    }
  }
}
