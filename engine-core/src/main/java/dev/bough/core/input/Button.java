package dev.bough.core.input;

/** Anything that is either down or up. */
public sealed interface Button permits Key, MouseButton, PadButton {
  /** Returns what the button is on. */
  default Device device() {
    return this instanceof PadButton ? Device.GAMEPAD : Device.KEYBOARD_AND_MOUSE;
  }
}
