package dev.bough.core.tween;

import java.util.List;

/** Tweens one after another. */
final class Sequence extends Tween {
  private final List<Tween> parts;
  private int current;

  Sequence(List<Tween> parts) {
    this.parts = parts;
  }

  @Override
  float advance(Tweens player, float seconds) {
    float left = seconds;
    for (; current < parts.size() && player.goesOn(); current++) {
      left = parts.get(current).advance(player, left);
      if (left == UNFINISHED) {
        break;
      }
    }
    return left;
  }

  @Override
  void rewind() {
    current = 0;
    parts.forEach(Tween::rewind);
  }
}
