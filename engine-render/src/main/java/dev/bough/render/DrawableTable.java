package dev.bough.render;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.scene.Poses;
import dev.bough.render.draw.Drawable;
import dev.bough.render.internal.quad.Promise;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadStream;
import dev.bough.render.internal.quad.View;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The components of a scene that draw themselves. A node can have several, so they have ids of
 * their own. The quad of each is the rectangle that it promised to stay within, or else endless.
 */
final class DrawableTable extends VisualTable {
  /** The second sort key is the node's order, and in so many bits a place among the node's own. */
  private static final int RANK_BITS = 8;

  private static final float[] WORLD = {1, 0, 0, 1, 0, 0};

  final Replays replays;

  private final Poses poses;
  private final BitSet taken = new BitSet();
  private final float[] matrix = new float[6];
  private final Hosts hosts = new Hosts();
  private int lowestFree;
  private Entry[] entries = new Entry[Long.SIZE];
  private final ColumnArrays arrays = new ColumnArrays(this, DrawableTable.class);

  /** For each word of node ids: which have had a drawable, and the one that was added first. */
  private static final class Hosts {
    long[] bits = {};
    @Nullable Entry[] firsts = new Entry[Long.SIZE];
    final ColumnArrays arrays = new ColumnArrays(this, Hosts.class);
  }

  private static final class Entry {
    final int id;
    @Nullable Drawable<?> drawable;
    @Nullable Entry next;
    int nodeId;

    // As in a Promise.
    float x;
    float y;
    float halfWidth;
    float halfHeight;

    /** Whether it has changed or moved since it was posed, and not just made a promise. */
    boolean altered;

    /** Whether the second sort key has to be worked out again. */
    boolean unranked;

    Entry(int id) {
      this.id = id;
    }
  }

  DrawableTable(Poses poses, QuadStream stream) {
    replays = new Replays(stream);
    this.poses = poses;
  }

  /** Returns the drawable with an id, or null if it has just left its node. */
  @Nullable Drawable<?> get(int id) {
    Drawable<?> drawable = entries[id].drawable;
    return drawable != null && drawable.isAttached() ? drawable : null;
  }

  boolean isAtRest(int id) {
    return !entries[id].altered;
  }

  boolean touches(int id, View view) {
    return Quad.touches(
        pageOf(id).quads, VisualPage.quadOf(id), view.eyeX, view.eyeY, view.reachX, view.reachY);
  }

  long nodeOrderOf(int id) {
    return pageOf(id).orderOf(id) >> RANK_BITS;
  }

  void add(int nodeId, Drawable<?> drawable) {
    remove(nodeId, drawable);
    int id = taken.nextClearBit(lowestFree);
    taken.set(id);
    lowestFree = id + 1;
    var unused = pageFor(id);
    if (entries[id] == null) {
      entries[id] = new Entry(id);
    }
    Entry entry = entries[id];
    entry.drawable = drawable;
    entry.nodeId = nodeId;
    entry.next = null;
    entry.unranked = true;
    append(entry);
    renew(entry);
  }

  /** Notes that a drawable has changed, which voids its promise. */
  void put(Drawable<?> drawable) {
    for (Entry each = firstOn(drawable.nodeId()); each != null; each = each.next) {
      if (each.drawable == drawable) {
        renew(each);
      }
    }
  }

  void remove(int nodeId, Drawable<?> drawable) {
    Entry before = null;
    Entry entry = firstOn(nodeId);
    while (entry != null && entry.drawable != drawable) {
      before = entry;
      entry = entry.next;
    }
    if (entry == null) {
      return;
    }
    if (before == null) {
      hosts.firsts[nodeId] = entry.next;
    } else {
      before.next = entry.next;
    }
    entry.drawable = null;
    taken.clear(entry.id);
    lowestFree = Math.min(lowestFree, entry.id);
    remove(entry.id);
    makeStale(nodeId);
  }

  /** Takes in what a drawable promised while it drew in some {@code Stage.look}. */
  void drew(int id, Promise promise, long look, float alpha) {
    Entry entry = entries[id];
    if (promise.count >= 0) {
      replays.keep(id, promise, look);
    }
    if (entry.halfWidth != promise.halfWidth
        || entry.halfHeight != promise.halfHeight
        || entry.x != promise.x
        || entry.y != promise.y) {
      // Quads are only promised in view, where culling again would change nothing.
      boolean narrowsInView = entry.halfWidth < 0 && promise.count >= 0;
      entry.x = promise.x;
      entry.y = promise.y;
      entry.halfWidth = promise.halfWidth;
      entry.halfHeight = promise.halfHeight;
      if (narrowsInView) {
        poseQuad(entry, alpha);
      } else {
        changed(id);
      }
    }
  }

  @Override
  void noteMoves(long[] nodes) {
    for (int word = 0, words = Math.min(hosts.bits.length, nodes.length); word < words; word++) {
      for (long rest = nodes[word] & hosts.bits[word]; rest != 0; rest &= rest - 1) {
        makeStale(word << 6 | Long.numberOfTrailingZeros(rest));
      }
    }
  }

  @Override
  long pose(int word, long mayWait, float alpha) {
    long due = stale[word] & present[word];
    stale[word] = 0;
    shown[word] &= ~due;
    for (long rest = due; rest != 0; rest &= rest - 1) {
      int id = word << 6 | Long.numberOfTrailingZeros(rest);
      Drawable<?> drawable = get(id);
      if (drawable != null && poses.isShown(entries[id].nodeId)) {
        shown[word] |= 1L << id;
        pose(entries[id], drawable, alpha);
      }
    }
    return 0;
  }

  @Override
  boolean posesInParallel() {
    return false;
  }

  @Override
  long outside(int word, long ids, Scope scope) {
    return 0;
  }

  @Override
  void reach(int word) {
    arrays.reach(word);
    replays.reach(word << 6 | 63);
  }

  private void pose(Entry entry, Drawable<?> drawable, float alpha) {
    poseQuad(entry, alpha);
    if (entry.altered) {
      entry.altered = false;
      replays.forget(entry.id);
      long order =
          entry.unranked
              ? drawable.nodeOrder() << RANK_BITS | rankOf(entry)
              : pageOf(entry.id).orderOf(entry.id);
      entry.unranked = false;
      setKeys(entry.id, depthOf(drawable, poses), order);
      if (poses.isMoving(entry.nodeId)) {
        alter(entry);
      }
    }
  }

  private void poseQuad(Entry entry, float alpha) {
    int[] quads = pageOf(entry.id).quads;
    int at = VisualPage.quadOf(entry.id);
    if (entry.halfWidth >= 0) {
      poses.drawn(entry.nodeId, alpha, matrix);
      Quad.pose(quads, at, matrix, entry.x, entry.y, entry.halfWidth, entry.halfHeight);
    } else {
      Quad.pose(quads, at, WORLD, 0, 0, Float.MAX_VALUE, Float.MAX_VALUE);
    }
  }

  private int rankOf(Entry entry) {
    int rank = 0;
    for (Entry each = hosts.firsts[entry.nodeId]; each != null && each != entry; each = each.next) {
      rank++;
    }
    return Math.min(rank, (1 << RANK_BITS) - 1);
  }

  private void renew(Entry entry) {
    entry.halfWidth = -1;
    alter(entry);
  }

  private void alter(Entry entry) {
    entry.altered = true;
    changed(entry.id);
  }

  private void makeStale(int nodeId) {
    for (Entry each = hosts.firsts[nodeId]; each != null; each = each.next) {
      each.unranked = true;
      alter(each);
    }
  }

  private @Nullable Entry firstOn(int nodeId) {
    return nodeId < hosts.firsts.length ? hosts.firsts[nodeId] : null;
  }

  private void append(Entry entry) {
    int nodeId = entry.nodeId;
    hosts.arrays.reach(nodeId >>> 6);
    hosts.bits[nodeId >>> 6] |= 1L << nodeId;
    Entry last = hosts.firsts[nodeId];
    if (last == null) {
      hosts.firsts[nodeId] = entry;
      return;
    }
    while (last.next != null) {
      last = last.next;
    }
    last.next = entry;
  }
}
