package dev.bough.core.animation;

/** The way that a {@link Clip} goes through its frames, shown here for frames 0, 1 and 2. */
public enum Direction {
  /** 0 1 2, 0 1 2. */
  FORWARD,

  /** 2 1 0, 2 1 0. */
  REVERSE,

  /** 0 1 2, 1 0, 1 2: the frame at each end is shown once. */
  PING_PONG,

  /** 2 1 0, 1 2, 1 0. */
  PING_PONG_REVERSE;

  boolean startsAtEnd() {
    return this == REVERSE || this == PING_PONG_REVERSE;
  }

  boolean bounces() {
    return this == PING_PONG || this == PING_PONG_REVERSE;
  }
}
