package dev.bough.core.input;

/** A stick's axis, from -1 to 1 with right and up positive, or a trigger, from 0 to 1. */
public enum PadAxis {
  LEFT_X,
  LEFT_Y,
  RIGHT_X,
  RIGHT_Y,
  LEFT_TRIGGER,
  RIGHT_TRIGGER
}
