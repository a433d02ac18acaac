package dev.bough.core.input;

import java.util.List;
import java.util.stream.Stream;

/**
 * Where an {@link Input} keeps each thing in its array of words. Whatever is on or off is a switch,
 * with one bit for its state and one for having just changed. Written inputs hold these numbers: a
 * change here, or to the order of an enum of this package, needs a new {@link Input#FORMAT}.
 */
@SuppressWarnings("EnumOrdinal")
final class Slots {
  static final List<Key> KEYS = List.of(Key.values());
  static final List<PadButton> PAD_BUTTONS = List.of(PadButton.values());
  static final List<PadAxis> PAD_AXES = List.of(PadAxis.values());

  /** Each button at the number of its switch. Those of {@link PadButton} stand for any gamepad. */
  static final List<Button> BUTTONS =
      Stream.<Button[]>of(Key.values(), MouseButton.values(), PadButton.values())
          .flatMap(Stream::of)
          .toList();

  static final int PADS = 8;
  static final int ACTIONS = 128;

  static final int ANY_PAD = BUTTONS.size() - PAD_BUTTONS.size();
  static final int FIRST_PAD = 160;
  static final int FIRST_ACTION = FIRST_PAD + 32 * PADS;
  static final int SWITCH_WORDS = (FIRST_ACTION + ACTIONS) / 32;

  // Words. The switches' states come first, then their changes, then numbers as float bits.
  static final int FLIPS = SWITCH_WORDS;
  static final int MOUSE_X = 2 * SWITCH_WORDS;
  static final int MOUSE_Y = MOUSE_X + 1;
  static final int MOUSE_MOVED = MOUSE_X + 2;
  static final int SCROLL_X = MOUSE_X + 3;
  static final int SCROLL_Y = MOUSE_X + 4;
  static final int VIEW_WIDTH = MOUSE_X + 5;
  static final int VIEW_HEIGHT = MOUSE_X + 6;
  static final int USES_GAMEPAD = MOUSE_X + 7;
  static final int AXES = MOUSE_X + 8;
  static final int STRENGTHS = AXES + PADS * PAD_AXES.size();
  static final int WORDS = STRENGTHS + ACTIONS;

  private Slots() {}

  static int of(Button button) {
    if (button instanceof Key key) {
      return key.ordinal();
    }
    return button instanceof MouseButton mouse
        ? KEYS.size() + mouse.ordinal()
        : ANY_PAD + ((PadButton) button).ordinal();
  }

  static int of(int pad, PadButton button) {
    return FIRST_PAD + 32 * pad + button.ordinal();
  }

  static int connection(int pad) {
    return FIRST_PAD + 32 * pad + 31;
  }

  static int word(int pad, PadAxis axis) {
    return AXES + pad * PAD_AXES.size() + axis.ordinal();
  }

  static int checkPad(int pad) {
    if (pad < 0 || pad >= PADS) {
      throw new IllegalArgumentException(
          "There is no gamepad " + pad + ": they are numbered from 0 to " + (PADS - 1) + ".");
    }
    return pad;
  }
}
