package dev.bough.core.input;

/**
 * The mouse's part of an input queue. A tick that takes a press or a release has the cursor where
 * that happened, so a click on a slow frame does not land wherever the hand has moved on to.
 */
final class MouseQueue {
  private static final int BUTTONS = Slots.ANY_PAD - Slots.KEYS.size();

  float x;
  float y;
  float scrollX;
  float scrollY;

  private final Switches switches = new Switches(BUTTONS);

  /** For each button, x and y of its waiting changes, oldest first. */
  private final float[][] places = new float[BUTTONS][2 * Switches.MOST_WAITING];

  void set(MouseButton button, boolean isDown) {
    set(Slots.of(button) - Slots.KEYS.size(), isDown);
  }

  void releaseAll() {
    for (int i = 0; i < BUTTONS; i++) {
      set(i, false);
    }
  }

  void latch(Input input) {
    float shownX = x;
    float shownY = y;
    for (int i = BUTTONS - 1; i >= 0; i--) {
      if (switches.waiting(i) > 0) {
        shownX = places[i][0];
        shownY = places[i][1];
        System.arraycopy(places[i], 2, places[i], 0, places[i].length - 2);
      }
      input.turn(Slots.KEYS.size() + i, switches.take(i));
    }
    input.words[Slots.MOUSE_MOVED] = input.mouseX() != shownX || input.mouseY() != shownY ? 1 : 0;
    input.setNumber(Slots.MOUSE_X, shownX);
    input.setNumber(Slots.MOUSE_Y, shownY);
    input.setNumber(Slots.SCROLL_X, scrollX);
    input.setNumber(Slots.SCROLL_Y, scrollY);
    scrollX = 0;
    scrollY = 0;
  }

  private void set(int button, boolean isDown) {
    int before = switches.waiting(button);
    switches.set(button, isDown);
    if (switches.waiting(button) > before) {
      places[button][2 * before] = x;
      places[button][2 * before + 1] = y;
    }
  }
}
