package dev.bough.render;

import dev.bough.core.internal.ColumnArrays;

/** What one camera sees of one table, in drawing order. */
final class Listing {
  /** When more than one in so many have new keys, all are sorted again. */
  private static final int RESORT_SHARE = 6;

  /** Quads are worth keeping in order when one in so many lies apart from its neighbours. */
  private static final int SCATTERED_SHARE = 8;

  private static final int LEAST_TO_KEEP = 256;
  private static final int LEAST_TO_POSE_LATE = 1024;

  final DrawOrder order;

  /** How many quads had to be gathered one by one, when they last were. */
  int strays;

  private final VisualTable table;
  private final Scope scope;
  private long[] listed = {};

  /** Whether this frame copies many quads straight from the table, mostly in runs. */
  private boolean inRuns;

  // Both are empty between frames.
  private long[] leaving = {};
  private long[] renewed = {};

  /** For each word that this frame reviewed, those in view. */
  private long[] found = {};

  private final ColumnArrays arrays = new ColumnArrays(this, Listing.class);

  Listing(VisualTable table, Scope scope) {
    this.table = table;
    this.scope = scope;
    order = new DrawOrder(table);
  }

  /**
   * Starts a frame. If the scope has changed, adds to a set all that may have come or gone.
   *
   * @param load how many ids the last frame had to look at
   */
  void begin(StillIndex index, long[] retest, int load) {
    arrays.reach(table.words() - 1);
    // The strays may be the very ones that move, and posing those one by one is slow.
    boolean fewStrays = !isScattered() && strays <= load / SCATTERED_SHARE;
    inRuns = order.size() >= LEAST_TO_POSE_LATE && fewStrays && !order.isKeepingQuads();
    if (scope.dueShares != 0) {
      index.findNear(scope, listed, retest);
    }
  }

  /** Returns those of some of 64 ids that were not in view, and are sure not to be now. */
  long farAmong(int word, long ids) {
    long unlisted = ids & ~listed[word];
    return unlisted == 0 ? 0 : table.outside(word, unlisted, scope);
  }

  /** Returns those of some of 64 ids that this camera need not look at until it draws them. */
  long settledAmong(int word, long ids) {
    long wanted = table.pageOf(word << 6).onLayers(word << 6, ids, scope);
    return ids & ((inRuns ? wanted & listed[word] : 0) | ~(wanted | listed[word]));
  }

  /** Tests some of 64 ids, among them all that were posed. Threads may share out words. */
  void review(int word, long due, long posed) {
    long now = listed[word] & ~due;
    long candidates = due & table.shown[word];
    if (candidates != 0) {
      VisualPage page = table.pageOf(word << 6);
      now |= page.touching(word << 6, page.onLayers(word << 6, candidates, scope), scope);
    }
    found[word] = now;
    renewed[word] = posed;
  }

  /** Mends the order after some words have been reviewed. */
  void end(int[] words, int count) {
    int rekeyed = 0;
    int renewals = 0;
    for (int i = 0; i < count; i++) {
      int word = words[i];
      rekeyed += Long.bitCount(listed[word] & found[word] & table.rekeyed[word]);
      renewed[word] = found[word] & (renewed[word] | ~listed[word]);
      renewals += Long.bitCount(renewed[word]);
    }
    boolean resort = rekeyed > order.size() / RESORT_SHARE;
    boolean calm = !inRuns && !resort && renewals < order.size() / 2;
    boolean keeping = calm && order.isKeepingQuads();
    order.keepQuads(keeping);
    boolean anyRenewed = exchange(words, count, resort);
    order.sort(resort);
    if (keeping && anyRenewed) {
      order.copyQuads(renewed);
    }
    order.keepQuads(keeping || (calm && order.size() >= LEAST_TO_KEEP && isScattered()));
    for (int i = 0; i < count; i++) {
      leaving[words[i]] = 0;
      renewed[words[i]] = 0;
    }
  }

  /**
   * Unless all are to be sorted again, those with new keys leave and come back. Returns whether any
   * of those that stay were renewed.
   */
  private boolean exchange(int[] words, int count, boolean resort) {
    long anyLeaving = 0;
    long anyRenewed = 0;
    for (int i = 0; i < count; i++) {
      int word = words[i];
      long now = found[word];
      long staying = listed[word] & now & ~table.removed[word];
      staying &= resort ? -1 : ~table.rekeyed[word];
      leaving[word] = listed[word] & ~staying;
      anyLeaving |= leaving[word];
      renewed[word] &= staying;
      anyRenewed |= renewed[word];
      listed[word] = now;
      for (long rest = now & ~staying; rest != 0; rest &= rest - 1) {
        order.add(word << 6 | Long.numberOfTrailingZeros(rest));
      }
    }
    if (anyLeaving != 0) {
      order.removeAll(leaving);
    }
    return anyRenewed != 0;
  }

  /** Returns whether many of the ids lie apart from their neighbours in the order. */
  boolean isScattered() {
    return strays > order.size() / SCATTERED_SHARE;
  }
}
