package dev.bough.render;

import dev.bough.core.internal.Crew;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadStream;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Copies the quads of listed sprites to the device, posing those that were left for it. Threads
 * share each draw call's worth, which the GPU then draws while they go on to the next.
 */
final class Packer {
  /** Fewer quads than this go through the stream's own staging. */
  private static final int LEAST_DIRECT = 32;

  /** So many neighbouring ids are copied in one piece. */
  private static final int LONG_RUN = 8;

  private static final int LEAST_TO_SHARE = 8192;
  private static final int LEAST_TO_SHARE_COPYING = 65_536;
  private static final int BLOCK = 512;
  private static final int STAGED_INTS = 128 * Quad.INTS;

  private final SpriteTable table;
  private final QuadStream stream;
  private final Crew crew;
  private final Crew.Loop loop = this::pack;
  private final int[][] stagings = new int[Crew.MAX_THREADS][];
  private final int[] strays = new int[Crew.MAX_THREADS];
  private float alpha;
  private int leastToShare;
  private int @Nullable [] kept;

  // Of the piece being packed. The quad of ids[i] goes to origin + i * Quad.INTS.
  private int[] ids = {};
  private IntBuffer room = IntBuffer.allocate(0);
  private int origin;

  Packer(SpriteTable table, QuadStream stream, Crew crew) {
    this.table = table;
    this.stream = stream;
    this.crew = crew;
  }

  /** Starts on a listing. */
  void begin(Listing listing, float frameAlpha) {
    ids = listing.order.ids();
    kept = listing.order.isKeepingQuads() ? listing.order.quads() : null;
    alpha = frameAlpha;
    leastToShare = table.busy || listing.isScattered() ? LEAST_TO_SHARE : LEAST_TO_SHARE_COPYING;
  }

  /** Tells a listing how it went. */
  void end(Listing listing) {
    int outsideRuns = 0;
    for (int thread = 0; thread < strays.length; thread++) {
      outsideRuns += strays[thread];
      strays[thread] = 0;
    }
    if (kept == null) {
      listing.strays = outsideRuns;
    }
  }

  /** Sends the sprites from one place in the order up to another. */
  void send(int from, int to) {
    for (int start = from, end; start < to; start = end) {
      int material = table.materialOf(ids[start]);
      end = table.hasMaterials() ? start + 1 : to;
      while (end < to && table.materialOf(ids[end]) == material) {
        end++;
      }
      int style = table.flags | material << Quad.MATERIAL_SHIFT;
      if (kept != null) {
        stream.add(kept, start * Quad.INTS, end - start, style);
      } else if (end - start < LEAST_DIRECT) {
        sendEach(start, end, style);
      } else {
        sendPieces(start, end, style);
      }
    }
  }

  private void sendEach(int from, int to, int style) {
    for (int i = from; i < to; i++) {
      stream.add(posed(ids[i]), VisualPage.quadOf(ids[i]), 1, style);
    }
    strays[0] += to - from;
  }

  private void sendPieces(int from, int to, int style) {
    for (int start = from, count; start < to; start += count) {
      room = stream.room(style);
      count = Math.min(to - start, room.remaining() / Quad.INTS);
      origin = room.position() - start * Quad.INTS;
      if (to - from >= leastToShare) {
        crew.run(loop, start, start + count, BLOCK);
      } else {
        pack(start, start + count, 0);
      }
      stream.filled(count);
    }
  }

  private void pack(int from, int to, int thread) {
    if (stagings[thread] == null) {
      stagings[thread] = new int[STAGED_INTS];
    }
    int outsideRuns = 0;
    for (int i = from; i < to; ) {
      int count = copyRun(i, to);
      if (count == 0) {
        count = gather(i, Math.min(to, i + STAGED_INTS / Quad.INTS), stagings[thread]);
        outsideRuns += count;
      }
      i += count;
    }
    strays[thread] += outsideRuns;
  }

  /** Copies the long run that starts at a place, if one does, and returns its length. */
  private int copyRun(int from, int to) {
    int[] ids = this.ids;
    int first = ids[from];
    int most = Math.min(to - from, VisualPage.SLOTS - VisualPage.slotOf(first));
    int count = 1;
    while (count < most && ids[from + count] == first + count) {
      count++;
    }
    if (count < LONG_RUN) {
      return 0;
    }
    table.poseWaiting(first, first + count, alpha);
    int[] quads = table.pageOf(first).quads;
    room.put(origin + from * Quad.INTS, quads, VisualPage.quadOf(first), count * Quad.INTS);
    return count;
  }

  /** Copies single quads until what looks like a long run, and returns how many. */
  private int gather(int from, int to, int[] staging) {
    int[] ids = this.ids;
    int end = from;
    int read = 0;
    // A loop this short has many cache misses under way at once, and the next then has none.
    do {
      int[] quads = table.pageOf(ids[end]).quads;
      int at = VisualPage.quadOf(ids[end++]);
      read |= quads[at + Quad.INTS - 1] | quads[at];
    } while (end < to
        && (end + LONG_RUN > to || ids[end + LONG_RUN - 1] != ids[end] + LONG_RUN - 1));
    staging[0] = read;
    for (int i = from; i < end; i++) {
      Quad.copy(posed(ids[i]), VisualPage.quadOf(ids[i]), staging, (i - from) * Quad.INTS);
    }
    room.put(origin + from * Quad.INTS, staging, 0, (end - from) * Quad.INTS);
    return end - from;
  }

  /** Returns the array that holds a sprite's quad, which is then up to date. */
  private int[] posed(int id) {
    if (table.isWaiting(id)) {
      table.poseWaiting(id, id + 1, alpha);
    }
    return table.pageOf(id).quads;
  }
}
