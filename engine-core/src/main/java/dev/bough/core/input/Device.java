package dev.bough.core.input;

/** What a player holds. An action has its own buttons on each. */
public enum Device {
  KEYBOARD_AND_MOUSE,
  GAMEPAD
}
