package dev.bough.core.scene;

import java.util.Arrays;

/**
 * Goes through several lanes in node order, a run of rows at a time. Their next nodes play a
 * tournament with no branches, because classes that alternate at random would make each one a coin
 * toss.
 */
final class Merge {
  /** What to do with the rows. */
  interface Runs {
    /** Takes a lane's rows from its cursor on, and moves the cursor past them. */
    void take(Lane lane, int index, int to);
  }

  private static final int LANE_BITS = 14;
  private static final long ENDED = Long.MAX_VALUE >> 1;

  private final Lane[] lanes;
  private final int leaves;

  /** A binary tree from index 1. An entry is the least order below it, joined to its lane. */
  private final long[] tree;

  Merge(Lane[] lanes) {
    this.lanes = lanes;
    leaves = Integer.highestOneBit(Math.max(1, 2 * lanes.length - 1));
    tree = new long[2 * leaves];
    Arrays.fill(tree, ENDED);
  }

  /** Hands over the rows from each lane's cursor on, and returns the number of runs. */
  int run(Runs runs) {
    int count = 0;
    for (int i = 0; i < lanes.length; i++) {
      tree[leaves + i] = entry(i, lanes[i].cursor());
    }
    for (int at = leaves - 1; at > 0; at--) {
      tree[at] = min(tree[2 * at], tree[2 * at + 1]);
    }
    for (long first = tree[1]; first != ENDED; count++) {
      int index = (int) first & ((1 << LANE_BITS) - 1);
      Lane lane = lanes[index];
      int to = lane.cursor() + 1;
      first = replay(index, to);
      if (first == tree[leaves + index] && first != ENDED) {
        to = lane.seek(to + 1, runnerUp(index) >> LANE_BITS);
        first = replay(index, to);
      }
      runs.take(lane, index, to);
    }
    return count;
  }

  /** Enters a lane's row in the tournament, and returns the new winner. */
  private long replay(int lane, int row) {
    long least = entry(lane, row);
    for (int at = leaves + lane; at > 1; at >>= 1) {
      tree[at] = least;
      least = min(least, tree[at ^ 1]);
    }
    return least;
  }

  private long runnerUp(int lane) {
    long least = ENDED;
    for (int at = leaves + lane; at > 1; at >>= 1) {
      least = min(least, tree[at ^ 1]);
    }
    return least;
  }

  private long entry(int lane, int row) {
    return row == lanes[lane].length() ? ENDED : (lanes[lane].orderAt(row) << LANE_BITS) | lane;
  }

  private static long min(long a, long b) {
    return b + ((a - b) & ((a - b) >> 63));
  }
}
