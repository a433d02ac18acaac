package dev.bough.core.replay;

import java.nio.charset.StandardCharsets;

/** The numbers of the file format, which docs/replays.md describes. */
final class Format {
  static final byte[] MARK = "BOUGHREP".getBytes(StandardCharsets.US_ASCII);
  static final int VERSION = 1;

  /** The mark and the two versions. */
  static final int PREAMBLE = MARK.length + 2 * Integer.BYTES;

  /** What a block has besides its body: a length and a checksum. */
  static final int FRAMING = 2 * Integer.BYTES;

  static final int MOST_QUIET_STEPS = 255;

  // The kinds of entry.
  static final int WAIT = 0;
  static final int INPUT = 1;
  static final int PACE = 2;
  static final int HASH = 3;
  static final int END = 4;

  // The kinds of step.
  static final int TICK = 0;
  static final int TICK_WHILE_PAUSED = 1;
  static final int PAUSED_UPDATE = 2;

  private Format() {}

  /** Adds a check byte to a length, or a damaged one would pass for a file that was cut off. */
  static int guard(int length) {
    return length << 8 | ((length ^ length >> 8 ^ length >> 16 ^ 0xA5) & 0xFF);
  }
}
