package dev.bough.core.input;

import org.jspecify.annotations.Nullable;

/**
 * A button of a gamepad, named for what its place has on an Xbox pad: A is the lowest of the four.
 * Triggers and the directions of the sticks are buttons too. They go down at an axis value of 0.5,
 * and come up below 0.4.
 */
public enum PadButton implements Button {
  A,
  B,
  X,
  Y,
  LEFT_BUMPER,
  RIGHT_BUMPER,
  BACK,
  START,
  GUIDE,
  LEFT_STICK_CLICK,
  RIGHT_STICK_CLICK,
  DPAD_UP,
  DPAD_RIGHT,
  DPAD_DOWN,
  DPAD_LEFT,
  LEFT_TRIGGER(PadAxis.LEFT_TRIGGER, 1),
  RIGHT_TRIGGER(PadAxis.RIGHT_TRIGGER, 1),
  LEFT_STICK_UP(PadAxis.LEFT_Y, 1),
  LEFT_STICK_RIGHT(PadAxis.LEFT_X, 1),
  LEFT_STICK_DOWN(PadAxis.LEFT_Y, -1),
  LEFT_STICK_LEFT(PadAxis.LEFT_X, -1),
  RIGHT_STICK_UP(PadAxis.RIGHT_Y, 1),
  RIGHT_STICK_RIGHT(PadAxis.RIGHT_X, 1),
  RIGHT_STICK_DOWN(PadAxis.RIGHT_Y, -1),
  RIGHT_STICK_LEFT(PadAxis.RIGHT_X, -1);

  final @Nullable PadAxis axis;
  final int sign;

  PadButton() {
    this(null, 0);
  }

  PadButton(@Nullable PadAxis axis, int sign) {
    this.axis = axis;
    this.sign = sign;
  }
}
