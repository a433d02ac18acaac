package dev.bough.render;

import dev.bough.render.internal.quad.View;
import java.util.Arrays;

/**
 * What one camera sees: its view, and the sprites in it in drawing order.
 *
 * <p>Only sprites that changed are tested each frame. All are tested when the view leaves the
 * window that they were last tested against, and a camera that moves gets a window with a margin,
 * so that this happens once in many frames.
 */
final class Sight {
  /** The margin on each side, as a share of the view's half size. */
  private static final float MARGIN = 0.125f;

  final Camera camera;
  final View view = new View();
  final float[] eye = {1, 0, 0, 1, 0, 0};
  final DrawOrder order;

  private final SpriteTable table;
  private long[] listed = {};
  private long[] leaving = {};
  private float x;
  private float y;
  private float reachX = Float.NaN;
  private float reachY;
  private boolean windowMoved;
  private boolean anyLeaving;
  private boolean anyRekeyed;

  Sight(Camera camera, SpriteTable table) {
    this.camera = camera;
    this.table = table;
    order = new DrawOrder(table);
  }

  boolean isShown() {
    return !camera.isAttached() || camera.node().isShown();
  }

  /** Aims from {@link #eye} at a frame of some size, and returns whether all need testing. */
  boolean begin(int width, int height) {
    camera.aim(view, eye, width, height);
    if (listed.length < table.words()) {
      listed = Arrays.copyOf(listed, table.words());
      leaving = new long[table.words()];
    }
    boolean inside =
        Math.abs(view.eyeX - x) + view.reachX <= reachX
            && Math.abs(view.eyeY - y) + view.reachY <= reachY;
    windowMoved = !inside || view.reachX * (1 + 3 * MARGIN) < reachX;
    if (windowMoved) {
      float grown = Float.isNaN(reachX) ? 1 : 1 + MARGIN;
      x = view.eyeX;
      y = view.eyeY;
      reachX = view.reachX * grown;
      reachY = view.reachY * grown;
    }
    return windowMoved;
  }

  /** Catches up with 64 sprites, of which some changed. */
  void review(int word, long changed) {
    long due = windowMoved ? -1 : changed;
    long before = listed[word];
    long now = before & ~due;
    long candidates = due & table.shown[word];
    if (candidates != 0) {
      now |= table.pageOf(word << 6).touching(word << 6, candidates, x, y, reachX, reachY);
    }
    long staying = before & now & ~table.removed[word];
    listed[word] = now;
    leaving[word] = before & ~staying;
    anyLeaving |= before != staying;
    anyRekeyed |= (staying & table.rekeyed[word]) != 0;
    for (long rest = now & ~staying; rest != 0; rest &= rest - 1) {
      order.add(word << 6 | Long.numberOfTrailingZeros(rest));
    }
  }

  /** Mends the order after the frame's reviews. */
  void end() {
    if (anyLeaving) {
      order.removeAll(leaving);
      Arrays.fill(leaving, 0);
    }
    order.sort(anyRekeyed);
    anyLeaving = false;
    anyRekeyed = false;
  }
}
