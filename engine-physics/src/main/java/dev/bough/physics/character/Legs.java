package dev.bough.physics.character;

import dev.bough.core.math.Trig;

/** Takes a platformer character through one tick's move, telling ground, walls and roofs apart. */
final class Legs {
  /** A surface whose normal points further down than this stops a rise; others turn it aside. */
  private static final float ROOF = -0.7f;

  /** How far from level a normal may be and still be an upright wall's. */
  private static final float UPRIGHT = 0.01f;

  private final PlatformerMover mover;

  Legs(PlatformerMover mover) {
    this.mover = mover;
  }

  /** Returns how far from its start a move with some extent on each axis can go. */
  float reach(float dx, float dy) {
    float slope = steepest();
    return dx * (1 + 3 * slope) + (dy + mover.stepHeight) * (1 + 1 / Math.max(slope, 0.1f));
  }

  /** Walks along the ground, and stays on it where it falls away no faster than a slope or step. */
  void walk(Probe probe, float dx, float seconds) {
    Footing footing = mover.footing;
    float drop = Math.max(mover.stepHeight, Math.abs(dx) * steepest()) + 4 * probe.tolerance;
    float startY = probe.y;
    for (int i = 0; i < Probe.MAX_SLIDES && dx != 0; i++) {
      Obstacle hit = probe.move(dx, -dx * footing.normalX / footing.normalY);
      dx *= probe.left;
      if (hit != null && isGround(probe)) {
        footing.standOn(hit, probe.normalX, probe.normalY);
      } else if (hit != null) {
        if (stepUp(probe, dx)) {
          return;
        }
        stopAt(hit, dx, seconds);
        break;
      }
    }
    float x = probe.x;
    float y = probe.y;
    footing.leave();
    settle(probe, drop + Math.max(0, y - startY));
    if (!footing.isOnGround()) {
      probe.x = x;
      probe.y = y;
    }
  }

  /** Moves through the air, and walks the rest of the way after landing. */
  void fly(Probe probe, float dx, float dy, float seconds) {
    for (int i = 0; i < Probe.MAX_SLIDES; i++) {
      Obstacle hit = probe.move(dx, dy);
      if (hit == null) {
        return;
      }
      dx *= probe.left;
      dy *= probe.left;
      float normalX = probe.normalX;
      float normalY = probe.normalY;
      if (isGround(probe)) {
        mover.footing.standOn(hit, normalX, normalY);
        mover.velocityY = 0;
        walk(probe, dx, seconds);
        return;
      } else if (normalY < ROOF && dy > 0) {
        mover.ceiling = hit.body().node().handle();
        mover.velocityY = Math.min(0, mover.velocityY);
        dy = 0;
      } else if (dx * normalX < 0) {
        stopAt(hit, dx, seconds);
        dx = 0;
      } else if (dy < 0) {
        settle(probe, -dy);
        return;
      } else {
        float into = dx * normalX + dy * normalY;
        dx -= into * normalX;
        dy -= into * normalY;
      }
    }
  }

  /** Goes down by a height, sliding off what is too steep, and stands on what it comes to. */
  private void settle(Probe probe, float height) {
    float lean = 0;
    for (int i = 0; i < Probe.MAX_SLIDES; i++) {
      Obstacle hit = probe.move(lean * height, -height);
      if (hit == null) {
        return;
      }
      // Between two steep sides there is nowhere further to slide, so that is ground too.
      boolean wedged = lean * probe.normalX < 0 && !isGround(probe);
      if (wedged || isGround(probe)) {
        mover.footing.standOn(hit, wedged ? 0 : probe.normalX, wedged ? 1 : probe.normalY);
        mover.velocityY = 0;
        return;
      }
      height *= probe.left;
      lean = Math.abs(probe.normalX) > UPRIGHT ? probe.normalY / probe.normalX : 0;
    }
  }

  /** Tries going up, forwards and down, and returns whether that ended on a step. */
  private boolean stepUp(Probe probe, float dx) {
    float x = probe.x;
    float y = probe.y;
    probe.move(0, mover.stepHeight);
    probe.move(dx, 0);
    Obstacle step = Math.abs(probe.x - x) > probe.tolerance ? probe.move(0, y - probe.y) : null;
    // A round character rests on a step's edge for some ticks, at what looks like a steep slope.
    boolean onEdge = step != null && step.atCorner;
    if (step == null
        || (onEdge
            ? step.heightOnCorner(probe.x, probe.y) - y > mover.stepHeight + probe.tolerance
            : !isGround(probe))) {
      probe.x = x;
      probe.y = y;
      return false;
    }
    mover.footing.standOn(step, onEdge ? 0 : probe.normalX, onEdge ? 1 : probe.normalY);
    return true;
  }

  private void stopAt(Obstacle wall, float dx, float seconds) {
    mover.wallSide = dx < 0 ? -1 : 1;
    mover.bump(wall, mover.wallSide, 0, seconds);
    if (mover.footing.driftX * dx > 0) {
      mover.footing.driftX = 0;
    }
  }

  private boolean isGround(Probe probe) {
    return probe.normalY >= Trig.cos(mover.maxSlope) - 1e-4f;
  }

  private float steepest() {
    return Trig.sin(mover.maxSlope) / Trig.cos(mover.maxSlope);
  }
}
