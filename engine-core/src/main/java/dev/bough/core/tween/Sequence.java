package dev.bough.core.tween;

import dev.bough.core.scene.Node;
import java.util.List;

/** Tweens one after another. */
final class Sequence extends Tween {
  private final List<Tween> parts;
  private int current;

  Sequence(List<Tween> parts) {
    this.parts = parts;
  }

  @Override
  float advance(Node node, float seconds) {
    float left = seconds;
    for (; current < parts.size() && node.isAlive(); current++) {
      left = parts.get(current).advance(node, left);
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
