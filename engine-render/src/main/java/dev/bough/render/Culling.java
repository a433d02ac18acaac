package dev.bough.render;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.internal.Crew;
import java.util.ArrayList;
import java.util.List;

/**
 * Each frame, poses what is stale in one table and brings every camera's listing up to date. Each
 * word of 64 ids is culled straight after it is posed, while its quads are in the cache.
 *
 * <p>Where many sprites in view keep moving, posing them is left to the {@link Packer}, so that the
 * GPU draws the first while the last are posed. Those are taken to be still in view, which at worst
 * draws them outside it, and take turns to be tested.
 *
 * <p>Posing a sprite whose neighbours are still costs many cache misses. So one that moves far from
 * every camera is not posed until a camera's scope changes or its turn comes, by which those that
 * have come to rest get into the {@link StillIndex}.
 */
final class Culling {
  private static final int LEAST_TO_SHARE = 8192;
  private static final int WORDS_PER_BLOCK = 16;
  private static final int LEAST_TO_WAIT = 32;
  private static final int FRAMES_PER_TEST = 16;
  private static final int FRAMES_PER_FAR_POSE = 64;
  private static final int MOST_TO_SET_ASIDE = 8;
  private static final int IDLE = -1;

  /** One for each camera. */
  final List<Listing> listings = new ArrayList<>();

  private final VisualTable table;
  private final Crew crew;
  private final Crew.Loop loop = (from, to, thread) -> review(from, to);
  private final StillIndex index;

  /** Those to test although they have not changed, since a camera has. */
  private long[] retest = {};

  /** Those that are out of every scope, and whose quads and depths are out of date. */
  private long[] unposed = {};

  private int[] busyWords = {};
  private final ColumnArrays arrays = new ColumnArrays(this, Culling.class);
  private float alpha;
  private int turn;
  private int load;

  Culling(VisualTable table, Crew crew) {
    this.table = table;
    this.crew = crew;
    index = new StillIndex(table);
  }

  void run(float frameAlpha) {
    alpha = frameAlpha;
    turn++;
    arrays.reach(table.words() - 1);
    index.grow();
    for (int i = 0; i < listings.size(); i++) {
      listings.get(i).begin(index, retest, load);
    }
    for (int word = -turn & (FRAMES_PER_FAR_POSE - 1);
        word < table.words();
        word += FRAMES_PER_FAR_POSE) {
      retest[word] |= unposed[word];
    }
    int busy = findBusyWords();
    if (table.busy) {
      crew.run(loop, 0, busy, WORDS_PER_BLOCK);
    } else {
      review(0, busy);
    }
    busy = dropIdleWords(busy);
    for (int i = 0; i < listings.size(); i++) {
      listings.get(i).end(busyWords, busy);
    }
    for (int i = 0; i < busy; i++) {
      table.removed[busyWords[i]] = 0;
      table.rekeyed[busyWords[i]] = 0;
    }
    index.tidy(unposed);
  }

  private int findBusyWords() {
    int busy = 0;
    int count = 0;
    long[] stale = table.stale;
    for (int word = 0, words = table.words(); word < words; word++) {
      long due = stale[word] | retest[word];
      if (due != 0) {
        busyWords[busy++] = word;
        count += Long.bitCount(due);
      }
    }
    load = count;
    table.busy = load >= LEAST_TO_SHARE && table.posesInParallel();
    return busy;
  }

  private int dropIdleWords(int count) {
    int busy = 0;
    for (int i = 0; i < count; i++) {
      busyWords[busy] = busyWords[i];
      busy += busyWords[i] == IDLE ? 0 : 1;
    }
    return busy;
  }

  private void review(int from, int to) {
    for (int at = from; at < to; at++) {
      int word = busyWords[at];
      long due = table.stale[word] | retest[word];
      long changed = table.stale[word] | (due & unposed[word]);
      retest[word] = 0;
      if (changed != 0) {
        long far = setAside(word, changed);
        changed &= ~far;
        due &= ~far;
      }
      if (due == 0) {
        busyWords[at] = IDLE;
        continue;
      }
      if (changed != 0) {
        due &= ~table.pose(word, mayWait(word, changed), alpha);
      }
      for (int i = 0; i < listings.size(); i++) {
        listings.get(i).review(word, due, due & changed);
      }
    }
  }

  /** Makes some of 64 ids stale, except those that are far from every camera, and returns those. */
  private long setAside(int word, long ids) {
    index.stir(word, table.stale[word]);
    boolean hasTurn = ((word + turn) & (FRAMES_PER_FAR_POSE - 1)) == 0;
    long far = hasTurn || Long.bitCount(ids) > MOST_TO_SET_ASIDE ? 0 : ids & table.shown[word];
    for (int i = 0; i < listings.size(); i++) {
      far = listings.get(i).farAmong(word, far);
    }
    unposed[word] = (unposed[word] & ~ids) | far;
    table.stale[word] = ids & ~far;
    return far;
  }

  private long mayWait(int word, long changed) {
    int page = word / VisualPage.WORDS;
    if (Long.bitCount(changed) < LEAST_TO_WAIT || ((page + turn) & (FRAMES_PER_TEST - 1)) == 0) {
      return 0;
    }
    long settled = changed & table.shown[word] & ~table.removed[word];
    for (int i = 0; settled != 0 && i < listings.size(); i++) {
      settled = listings.get(i).settledAmong(word, settled);
    }
    return settled;
  }
}
