package dev.bough.render;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.render.internal.quad.Promise;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadStream;

/**
 * The quads that drawables have promised to go on drawing, by id. They lie in one array in the
 * order in which they were first drawn, so a row of unchanged labels is sent in one copy, and none
 * of their objects is touched.
 */
final class Replays {
  // Per id: where its room starts or NONE, the ints in that, the quads or NONE, and their styles.
  private static final int START = 0;
  private static final int ROOM = 1;
  private static final int COUNT = 2;
  private static final int STYLES = 3;
  private static final int FIELDS = 4;
  private static final int NONE = -1;

  /** The order is restored once one in so many of the quads that are sent have moved out of it. */
  private static final int OUTGROWN_SHARE = 16;

  private final QuadStream stream;
  private final QuadColumn store = new QuadColumn();
  private int[] fields = new int[FIELDS];
  private long[] looks = {};
  private final ColumnArrays arrays = new ColumnArrays(this, Replays.class);
  private int used;
  private int outgrown;
  private int sentInFrame;
  private int sentInLastFrame;

  Replays(QuadStream stream) {
    this.stream = stream;
  }

  void reach(int id) {
    arrays.reach(id);
  }

  void beginFrame() {
    sentInLastFrame = sentInFrame;
    sentInFrame = 0;
    if (outgrown > sentInLastFrame / OUTGROWN_SHARE) {
      forgetAll();
    }
  }

  /** Keeps and draws the quads of a promise, which hold for one {@code Stage.look}. */
  void keep(int id, Promise promise, long look) {
    int at = id * FIELDS;
    int length = promise.count * Quad.INTS;
    if (length > fields[at + ROOM] || fields[at + START] == NONE) {
      outgrown += fields[at + START] == NONE ? 0 : fields[at + ROOM];
      int room = Math.max(length, Math.min(fields[at + ROOM], 2 * length));
      int start = take(room);
      fields[at + START] = start;
      fields[at + ROOM] = room;
    }
    System.arraycopy(promise.quads, 0, store.quads, fields[at + START], length);
    fields[at + COUNT] = promise.count;
    fields[at + STYLES] = promise.styles;
    looks[id] = look;
    var unused = replay(id, look);
  }

  void forget(int id) {
    fields[id * FIELDS + COUNT] = NONE;
  }

  /** Draws an id's quads, or returns false if it has none for this look. */
  boolean replay(int id, long look) {
    int at = id * FIELDS;
    int styles = fields[at + STYLES];
    int count = fields[at + COUNT];
    if (count == NONE || looks[id] != look) {
      return false;
    }
    stream.addLasting(store.quads, fields[at + START], count, styles);
    sentInFrame += count * Quad.INTS;
    return true;
  }

  /** When most of a full array is no longer drawn, all is forgotten and comes back in order. */
  private int take(int length) {
    if (used + length >= store.quads.length && used > 2 * Math.max(sentInLastFrame, sentInFrame)) {
      stream.flush();
      forgetAll();
    }
    store.reach((used + length) / Quad.INTS);
    used += length;
    return used - length;
  }

  private void forgetAll() {
    used = 0;
    outgrown = 0;
    for (int at = 0; at < fields.length; at += FIELDS) {
      fields[at + START] = NONE;
      fields[at + COUNT] = NONE;
    }
  }
}
