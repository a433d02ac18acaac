package dev.bough.core.tween;

import java.util.Arrays;
import java.util.List;

/** Tweens at the same time. */
final class Together extends Tween {
  private final List<Tween> parts;
  private final boolean[] finished;

  Together(List<Tween> parts) {
    this.parts = parts;
    finished = new boolean[parts.size()];
  }

  @Override
  float advance(Tweens player, float seconds) {
    float least = seconds;
    for (int i = 0; i < finished.length && player.goesOn(); i++) {
      if (!finished[i]) {
        float left = parts.get(i).advance(player, seconds);
        finished[i] = left != UNFINISHED;
        least = Math.min(least, left);
      }
    }
    return least;
  }

  @Override
  void rewind() {
    Arrays.fill(finished, false);
    parts.forEach(Tween::rewind);
  }
}
