package dev.bough.core.tween;

/** A tween again and again. */
final class Repeat extends Tween {
  static final int FOREVER = -1;

  private final Tween part;
  private final int times;
  private int played;

  Repeat(Tween part, int times) {
    this.part = part;
    this.times = times;
  }

  @Override
  float advance(Tweens player, float seconds) {
    float left = seconds;
    while (player.goesOn()) {
      float before = left;
      left = part.advance(player, left);
      if (left == UNFINISHED || (times != FOREVER && ++played == times)) {
        break;
      }
      part.rewind();
      if (times == FOREVER && left == before) {
        return UNFINISHED; // A part that takes no time plays once a tick.
      }
    }
    return left;
  }

  @Override
  void rewind() {
    played = 0;
    part.rewind();
  }
}
