package dev.bough.core.scene;

import static dev.bough.core.scene.LocalPoses.NO_PARENT;
import static dev.bough.core.scene.PoseChanges.EDITED;
import static dev.bough.core.scene.PoseChanges.HAD_CHILDREN;
import static dev.bough.core.scene.PoseChanges.JUMPED;
import static dev.bough.core.scene.PoseChanges.PRESENT;
import static dev.bough.core.scene.PoseChanges.STALE;
import static dev.bough.core.scene.PoseChanges.SWEPT;

import com.artemis.utils.IntBag;
import dev.bough.core.internal.Crew;
import dev.bough.core.math.Trig;
import org.jspecify.annotations.Nullable;

/**
 * Recomputes world matrices in bulk, a stretch at a time, so that sines are vectorised and stay in
 * the cache. A pass over all poses does those with children first. The leaves then depend on
 * nothing else, and in a large scene threads share them. They share the parents in waves of
 * doubling size, since most have their own parent at a far lower id, or else close by.
 */
final class PoseSweep {
  private static final int STRETCH = 512;
  private static final int LEAST_SHARED = 8 * STRETCH;

  /** One thread's notes on a stretch. */
  private static final class Turns {
    final float[] sines = new float[STRETCH];
    final float[] cosines = new float[STRETCH];

    /** The poses in the stretch that are to be recomputed, as bits. */
    final long[] due = new long[STRETCH / Long.SIZE];
  }

  private final Crew crew = new Crew();
  private final Poses poses;
  private final @Nullable Turns[] turns = new Turns[Crew.MAX_THREADS];
  private final int[] parents = new int[STRETCH];
  private final IntBag path = new IntBag(1);
  private final Crew.Loop eachLeaf = (from, to, thread) -> sweep(from, to, false, thread);
  private final Crew.Loop eachParent = (from, to, thread) -> sweep(from, to, true, thread);

  /** The first id of the wave under way. */
  private int wave;

  /** Whether a parent was passed over because its own was not ready. */
  private boolean anyLeft;

  private float[] walkSines = {};
  private float[] walkCosines = {};

  PoseSweep(Poses poses) {
    this.poses = poses;
  }

  /** Recomputes the poses listed as stale, in short loops whose cache misses overlap. */
  void listed() {
    Turns own = turnsOf(0);
    int[] ids = poses.stale;
    for (int first = 0; first < poses.staleCount; first += STRETCH) {
      int count = Math.min(STRETCH, poses.staleCount - first);
      for (int i = 0; i < count; i++) {
        own.cosines[i] = poses.rotation[ids[first + i]];
        parents[i] = poses.parentOf(ids[first + i]);
      }
      Trig.sinCos(own.cosines, own.sines, own.cosines, count);
      for (int i = 0; i < count; i++) {
        if ((poses.flags[ids[first + i]] & STALE) != 0) {
          poses.recompute(ids[first + i], parents[i], own.cosines[i], own.sines[i]);
        }
      }
    }
    poses.staleCount = 0;
  }

  /**
   * Gets ready for {@link #walked} to be called on every pose, parents first. It returns false if
   * too few have changed for that to pay, or if there are enough for threads to share.
   */
  boolean beginWalk() {
    if (poses.end >= 2 * LEAST_SHARED || !poses.isMuchChanged()) {
      return false;
    }
    if (walkSines.length < poses.end) {
      walkSines = new float[poses.flags.length];
      walkCosines = new float[poses.flags.length];
    }
    Trig.sinCos(poses.rotation, walkSines, walkCosines, poses.end);
    return true;
  }

  void walked(int id) {
    sweepOne(id, walkCosines[id], walkSines[id]);
  }

  /** Looks at every pose, and recomputes it if it or an ancestor changed. */
  void all() {
    anyLeft = false;
    for (wave = 0; poses.anyParents && wave < poses.end; ) {
      int next = Math.min(poses.end, Math.max(2 * wave, LEAST_SHARED));
      crew.run(eachParent, wave, next, LEAST_SHARED);
      wave = next;
    }
    if (anyLeft) { // Long chains cross from one thread's share to the next.
      anyLeft = false;
      wave = 0;
      sweep(0, poses.end, true, 0);
    }
    for (int first = 0; anyLeft && first < poses.end; first += Long.SIZE) {
      long left = poses.flagged(first, HAD_CHILDREN) & ~poses.flagged(first, SWEPT);
      for (; left != 0; left &= left - 1) {
        sweepAncestors(first + Long.numberOfTrailingZeros(left));
      }
    }
    crew.run(eachLeaf, 0, poses.end, LEAST_SHARED);
    poses.allSwept();
  }

  private void sweep(int from, int to, boolean parents, int thread) {
    Turns own = turnsOf(thread);
    for (int first = from; first < to; first += STRETCH) {
      int count = Math.min(STRETCH, to - first);
      long any = 0;
      for (int i = 0; i < count; i += Long.SIZE) {
        own.due[i >>> 6] = prepare(first + i, parents, from);
        any |= own.due[i >>> 6];
      }
      if (any != 0) {
        System.arraycopy(poses.rotation, first, own.cosines, 0, count);
        Trig.sinCos(own.cosines, own.sines, own.cosines, count);
        for (int i = 0; i < count; i += Long.SIZE) {
          compose(first, i, own.due[i >>> 6], own.cosines, own.sines);
        }
      }
    }
  }

  /** Returns those of 64 that have to be recomputed, with their flags and history seen to. */
  private long prepare(int first, boolean parents, int blockStart) {
    int summary = poses.summaryOf(first);
    long kind = poses.flagged(first, HAD_CHILDREN, summary);
    kind =
        parents
            ? ready(first, kind & ~poses.flagged(first, SWEPT, summary), blockStart)
            : poses.flagged(first, PRESENT, summary) & ~kind;
    if (kind == 0) {
      return 0;
    }
    long due = kind & poses.flagged(first, EDITED, summary);
    for (long rest = poses.anyParents ? kind & ~due : 0; rest != 0; rest &= rest - 1) {
      due |= inherit(first + Long.numberOfTrailingZeros(rest)) ? Long.lowestOneBit(rest) : 0;
    }
    due |= kind & poses.flagged(first, STALE, summary);
    PoseHistory history = poses.history;
    if (history != null && due != 0) {
      history.beforeMoves(first >>> 6, due, due & poses.flagged(first, JUMPED, summary), parents);
    }
    return due;
  }

  /** Takes on those of some parents whose own is done, or comes before them on this thread. */
  private long ready(int first, long among, int blockStart) {
    byte[] flags = poses.flags;
    long ready = among;
    for (long rest = among; rest != 0; rest &= rest - 1) {
      int id = first + Long.numberOfTrailingZeros(rest);
      int parent = poses.parentOf(id);
      boolean earlier = parent < wave || (parent >= blockStart && parent < id);
      if (parent == NO_PARENT || (earlier && (flags[parent] & SWEPT) != 0)) {
        flags[id] |= SWEPT;
      } else {
        ready &= ~Long.lowestOneBit(rest);
        anyLeft = true;
      }
    }
    return ready;
  }

  private void compose(int first, int offset, long due, float[] cosines, float[] sines) {
    for (long rest = due; rest != 0; ) {
      long past = rest + Long.lowestOneBit(rest); // Carries through the lowest run of bits.
      int from = first + offset + Long.numberOfTrailingZeros(rest);
      composeRun(from, first + offset + Long.numberOfTrailingZeros(past), cosines, sines);
      rest &= past;
    }
  }

  private void composeRun(int from, int to, float[] cosines, float[] sines) {
    Poses all = poses;
    byte[] flags = all.flags;
    int first = from & -STRETCH;
    for (int id = from; id < to; id++) {
      all.compose(id, all.parentOf(id), flags[id], cosines[id - first], sines[id - first]);
    }
  }

  /** A parent has the higher id where ids were reused, or after reparenting. */
  private void sweepAncestors(int lowest) {
    path.setSize(0);
    for (int id = lowest; id != NO_PARENT && (poses.flags[id] & SWEPT) == 0; ) {
      path.add(id);
      id = poses.parentOf(id);
    }
    for (int i = path.size() - 1; i >= 0; i--) {
      int id = path.get(i);
      sweepOne(id, Trig.cos(poses.rotation[id]), Trig.sin(poses.rotation[id]));
      poses.flags[id] |= SWEPT;
    }
  }

  /** Recomputes a pose if it or its parent changed, and leaves the flag up for its children. */
  private void sweepOne(int id, float cos, float sin) {
    if ((poses.flags[id] & EDITED) != 0 || inherit(id) || (poses.flags[id] & STALE) != 0) {
      poses.move(id, poses.parentOf(id), poses.flags[id], cos, sin);
    }
  }

  /** Passes an edit on from a node's parent, and returns whether there was one. */
  private boolean inherit(int id) {
    int parent = poses.parentOf(id);
    boolean edited = parent != NO_PARENT && (poses.flags[parent] & EDITED) != 0;
    if (edited) {
      poses.flags[id] |= EDITED;
    }
    return edited;
  }

  private Turns turnsOf(int thread) {
    Turns own = turns[thread];
    if (own == null) {
      own = new Turns();
      turns[thread] = own;
    }
    return own;
  }
}
