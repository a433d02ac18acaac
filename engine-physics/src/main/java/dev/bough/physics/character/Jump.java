package dev.bough.physics.character;

import dev.bough.core.internal.Durations;

/** When a platformer character jumps, and how it rises and falls. */
final class Jump {
  float height = 2.5f;
  float secondsToApex = 0.4f;
  float tapShare = 0.35f;
  float fallScale = 1;
  float maxFallSpeed = 25;
  float coyoteTime = 0.1f;
  float bufferTime = 0.1f;

  /** Whether the present rise began with a jump, and can therefore be cut short. */
  boolean rising;

  private boolean held;
  // Seconds left, or below 0 for none.
  private float wanted = -1;
  private float allowed = -1;

  /** After {@link #fly}: the velocity at the end of the tick. */
  transient float velocity;

  void press() {
    wanted = bufferTime;
    held = true;
  }

  void release() {
    held = false;
  }

  /** Ends coyote time, for a character that has left the ground on purpose. */
  void forbid() {
    allowed = -1;
    rising = false;
  }

  float takeOffSpeed() {
    return 2 * height / secondsToApex;
  }

  /** Counts a tick, and returns whether a jump begins in it. */
  boolean begins(boolean onGround, float seconds) {
    allowed = onGround ? coyoteTime : countDown(allowed, seconds);
    if (wanted >= 0 && allowed >= 0) {
      wanted = -1;
      allowed = -1;
      rising = true;
      return true;
    }
    wanted = countDown(wanted, seconds);
    return false;
  }

  /** Returns the height gained in a tick. It is the exact parabola, whatever the tick rate. */
  float fly(float startVelocity, float seconds) {
    float gravity = takeOffSpeed() / secondsToApex;
    float braking = rising && !held ? gravity / tapShare : gravity;
    float up = Math.max(0, Math.min(seconds, startVelocity / braking));
    float middle = startVelocity - braking * up;
    float pull = gravity * fallScale;
    float down = Math.max(0, Math.min(seconds - up, (middle + maxFallSpeed) / pull));
    velocity = middle - pull * down;
    rising &= velocity > 0;
    return (startVelocity + middle) / 2 * up
        + (middle + velocity) / 2 * down
        + velocity * (seconds - up - down);
  }

  private static float countDown(float left, float seconds) {
    return Durations.isOver(seconds - left, seconds) ? Math.max(0, left - seconds) : -1;
  }
}
