package dev.bough.core.input;

import java.util.Locale;

/** The names of buttons: one for files, which never changes, and one in English for players. */
final class ButtonNames {
  private ButtonNames() {}

  static String stored(Button button) {
    String kind = button instanceof Key ? "key." : button instanceof PadButton ? "pad." : "mouse.";
    return kind + button.toString().toLowerCase(Locale.ROOT);
  }

  static Button parse(String name) {
    return Slots.BUTTONS.stream()
        .filter(button -> stored(button).equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no button \""
                        + name
                        + "\". Names look like key.space, mouse.left and pad.dpad_up."));
  }

  static String readable(Button button) {
    if (button instanceof Key key) {
      return switch (key) {
        case APOSTROPHE -> "'";
        case COMMA -> ",";
        case MINUS -> "-";
        case PERIOD -> ".";
        case SLASH -> "/";
        case SEMICOLON -> ";";
        case EQUAL -> "=";
        case LEFT_BRACKET -> "[";
        case BACKSLASH -> "\\";
        case RIGHT_BRACKET -> "]";
        case GRAVE_ACCENT -> "`";
        default -> words(button.toString().replace("DIGIT_", "").replace("KP_", "NUMPAD_"));
      };
    }
    return button instanceof MouseButton
        ? words(button + "_MOUSE_BUTTON")
        : words(button.toString().replace("DPAD", "D-PAD"));
  }

  private static String words(String constant) {
    return constant.charAt(0) + constant.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
