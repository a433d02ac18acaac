package dev.bough.core.tween;

import dev.bough.core.scene.Node;
import org.jspecify.annotations.Nullable;

/** A tween that takes no time: it runs an action, sends an event or, given neither, despawns. */
final class Step extends Tween {
  private final @Nullable Object payload;
  private boolean done;

  Step(@Nullable Object payload) {
    this.payload = payload;
  }

  @Override
  float advance(Node node, float seconds) {
    if (!done) {
      done = true; // First, so that an action that throws is not run again.
      if (payload == null) {
        node.despawn();
      } else if (payload instanceof Runnable action) {
        action.run();
      } else {
        node.send(payload);
      }
    }
    return seconds;
  }

  @Override
  void rewind() {
    done = false;
  }
}
