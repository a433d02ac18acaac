package dev.bough.core.tween;

import org.jspecify.annotations.Nullable;

/** A tween that takes no time: it runs an action, sends an event or, given neither, despawns. */
final class Step extends Tween {
  private final @Nullable Object payload;
  private boolean done;

  Step(@Nullable Object payload) {
    this.payload = payload;
  }

  @Override
  float advance(Tweens player, float seconds) {
    if (!done) {
      done = true; // First, so that an action that throws is not run again.
      if (payload == null) {
        player.node().despawn();
      } else if (payload instanceof Runnable action) {
        action.run();
      } else {
        player.node().send(payload);
      }
    }
    return seconds;
  }

  @Override
  void rewind() {
    done = false;
  }
}
