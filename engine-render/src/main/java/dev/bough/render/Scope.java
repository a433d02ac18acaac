package dev.bough.render;

import dev.bough.render.internal.quad.View;

/**
 * The layers and the upright rectangle of the world that a camera's listings cover. A camera that
 * moves gets a rectangle with a margin, so that the scope changes once in many frames. It changes a
 * few frames before the view would leave it, and each of those looks at a share of the ids:
 * meanwhile the view lies in both rectangles, so either's verdict will do.
 */
final class Scope {
  /** The margin on each side, as a share of the view's half size. */
  private static final float MARGIN = 0.125f;

  /** The share of the margin behind a camera that is put ahead of it instead. */
  private static final float LEAD = 0.875f;

  private static final int SHARES = 4;
  private static final int ALL_SHARES = (1 << SHARES) - 1;

  // The centre and the half size.
  float x;
  float y;
  float reachX = Float.NaN;
  float reachY;

  int firstLayer;
  int lastLayer;

  /** A bit for each share of the ids that this frame has to test again. */
  int dueShares;

  private int sharesLeft;

  // The rectangle before, while shares are left.
  private float oldX;
  private float oldY;
  private float oldReachX;
  private float oldReachY;

  private float lastEyeX;
  private float lastEyeY;

  void follow(Camera camera, View view) {
    float stepX = view.eyeX - lastEyeX;
    float stepY = view.eyeY - lastEyeY;
    boolean lost =
        !holds(view, x, y, reachX, reachY)
            || (sharesLeft > 1 && !holds(view, oldX, oldY, oldReachX, oldReachY))
            || view.reachX * (1 + 3 * MARGIN) < reachX;
    float lead = SHARES - 1;
    if (lost
        || (sharesLeft == 0 && !holds(view, x - lead * stepX, y - lead * stepY, reachX, reachY))) {
      moveTo(view, stepX, stepY);
    }
    if (lost || firstLayer != camera.firstLayer() || lastLayer != camera.lastLayer()) {
      sharesLeft = 0;
      dueShares = ALL_SHARES;
    } else {
      dueShares = sharesLeft > 0 ? 1 << --sharesLeft : 0;
    }
    lastEyeX = view.eyeX;
    lastEyeY = view.eyeY;
    firstLayer = camera.firstLayer();
    lastLayer = camera.lastLayer();
  }

  /** Returns whether this frame has to test a block of ids again. */
  boolean isDue(int block) {
    return (dueShares & 1 << block % SHARES) != 0;
  }

  /**
   * Returns a bit for each side of the rectangle that a square lies wholly beyond. The square is
   * around the origin of a matrix, and the radius is half its side.
   */
  int sidesPassed(float[] matrices, int at, float radius) {
    float up = matrices[at + 5] - y;
    float right = matrices[at + 4] - x;
    float wide = reachX + radius * (Math.abs(matrices[at]) + Math.abs(matrices[at + 2]));
    float high = reachY + radius * (Math.abs(matrices[at + 1]) + Math.abs(matrices[at + 3]));
    return sign(wide - right)
        | sign(wide + right) << 1
        | sign(high - up) << 2
        | sign(high + up) << 3;
  }

  /** Returns whether the rectangle holds more than a view does. */
  boolean exceeds(View view) {
    return reachX > view.reachX || reachY > view.reachY;
  }

  boolean showsLayer(long depth) {
    return depth >> 32 >= firstLayer && depth >> 32 <= lastLayer;
  }

  boolean takesInAllLayers() {
    return firstLayer == Integer.MIN_VALUE && lastLayer == Integer.MAX_VALUE;
  }

  private void moveTo(View view, float stepX, float stepY) {
    oldX = x;
    oldY = y;
    oldReachX = reachX;
    oldReachY = reachY;
    float grown = Float.isNaN(reachX) ? 1 : 1 + MARGIN;
    x = view.eyeX + LEAD * (grown - 1) * view.reachX * Math.signum(stepX);
    y = view.eyeY + LEAD * (grown - 1) * view.reachY * Math.signum(stepY);
    reachX = view.reachX * grown;
    reachY = view.reachY * grown;
    sharesLeft = SHARES;
  }

  private static boolean holds(View view, float x, float y, float reachX, float reachY) {
    return Math.abs(view.eyeX - x) + view.reachX <= reachX
        && Math.abs(view.eyeY - y) + view.reachY <= reachY;
  }

  private static int sign(float value) {
    return Float.floatToRawIntBits(value) >>> 31;
  }
}
