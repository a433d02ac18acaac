package dev.bough.render;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.scene.Poses;
import dev.bough.render.draw.Visual;
import java.util.Arrays;

/**
 * Numbered things to draw, each with a quad in world space and two sort keys. Those are written
 * when the thing changes or its node moves, and otherwise only read.
 *
 * <p>Sets of ids are bits, and are worked on a word of 64 at a time, so that still things are
 * passed over 64 at once.
 */
abstract sealed class VisualTable permits SpriteTable, DrawableTable {
  long[] present = {};

  /** Those on shown nodes. */
  long[] shown = {};

  /** Those that the next frame has to look at: changed, moved, between two poses, or gone. */
  long[] stale = {};

  /** Since the last frame: those that went, though their ids may be in use again. */
  long[] removed = {};

  /** Since the last frame: those whose sort keys changed. */
  long[] rekeyed = {};

  /** Whether this frame has so much to pose that threads share it. */
  boolean busy;

  /** The page of each word, which it shares with its neighbours. */
  private VisualPage[] pages = {};

  private final ColumnArrays arrays = new ColumnArrays(this, VisualTable.class);
  private int words;

  /** Returns a number that sorts as layer, then z, less y for what is sorted by that. */
  static long depthOf(Visual<?> visual, Poses poses) {
    float y = visual.isSortedByY() ? poses.worldY(visual.nodeId()) : 0;
    return depthOf(visual.layer(), visual.z() - y);
  }

  static long depthOf(int layer, float z) {
    int bits = Float.floatToRawIntBits(z);
    return (long) layer << 32 | Integer.toUnsignedLong(bits ^ (bits >> 31 | 1 << 31));
  }

  /** Makes stale what is on some nodes, whose pose or visibility may have changed. */
  abstract void noteMoves(long[] nodes);

  /**
   * Brings the stale ones among 64 ids up to date, and returns those whose posing it put off.
   *
   * @param mayWait those whose quads nothing reads before they are drawn
   */
  abstract long pose(int word, long mayWait, float alpha);

  /** Returns whether several threads may {@link #pose} different words at once. */
  abstract boolean posesInParallel();

  /**
   * Returns those of some of 64 ids that are sure to be outside a scope until they next change,
   * where that is cheaper to tell than to pose them.
   */
  abstract long outside(int word, long ids, Scope scope);

  /** Makes room in the subclass's own arrays. */
  abstract void reach(int word);

  /** Returns how many words have ever been used. The arrays may be longer. */
  final int words() {
    return words;
  }

  /** Returns the page of an id that is in use. */
  final VisualPage pageOf(int id) {
    return pages[id >>> 6];
  }

  /** Notes that an id is new or has changed. */
  final void changed(int id) {
    present[id >>> 6] |= 1L << id;
    stale[id >>> 6] |= 1L << id;
  }

  final void setKeys(int id, long depth, long order) {
    if (pageOf(id).setKeys(id, depth, order)) {
      rekeyed[id >>> 6] |= 1L << id;
    }
  }

  final boolean has(int id) {
    return id >>> 6 < words && (present[id >>> 6] & 1L << id) != 0;
  }

  void remove(int id) {
    present[id >>> 6] &= ~(1L << id);
    shown[id >>> 6] &= ~(1L << id);
    removed[id >>> 6] |= 1L << id;
    stale[id >>> 6] |= 1L << id;
  }

  /** Returns the page of an id, making room for it if need be. */
  final VisualPage pageFor(int id) {
    int word = id >>> 6;
    if (word >= words) {
      words = word + 1;
      arrays.reach(word | (VisualPage.WORDS - 1));
      reach(word);
    }
    if (pages[word] == null) {
      int first = word & -VisualPage.WORDS;
      Arrays.fill(pages, first, first + VisualPage.WORDS, new VisualPage());
    }
    return pages[word];
  }
}
