package dev.bough.core.scene;

import static dev.bough.core.scene.Poses.STRIDE;

import dev.bough.core.internal.ColumnArrays;
import java.util.Arrays;

/**
 * The world matrices that moving nodes had before the last tick. Sets of nodes are bits, 64 ids to
 * a word, and threads may work on different words.
 */
final class PoseHistory {
  /** From so many matrices in a word, it is quicker to copy all of them. */
  private static final int LEAST_COPIED_WHOLE = 12;

  float[] previous = new float[STRIDE];

  private final Poses poses;
  private final ColumnArrays arrays = new ColumnArrays(this, PoseHistory.class);
  private transient long[] moving = {};

  /** Those that have jumped in this tick, and so stay still for the rest of it. */
  private transient long[] jumped = {};

  private boolean anyBits = true;
  private boolean anyParentJumped;

  /** Starts with every node counting as having jumped. */
  PoseHistory(Poses poses) {
    this.poses = poses;
    reach(poses.end);
    Arrays.fill(jumped, -1);
  }

  void reach(int id) {
    if (arrays.reach(id)) {
      moving = Arrays.copyOf(moving, (arrays.capacity() >>> 6) + 1);
      jumped = Arrays.copyOf(jumped, moving.length);
    }
  }

  void beginTick() {
    if (anyBits) {
      Arrays.fill(moving, 0);
      Arrays.fill(jumped, 0);
      anyBits = false;
      anyParentJumped = false;
    }
  }

  /**
   * Keeps the matrices of those in a word that are about to move for the first time in the tick.
   *
   * @param jumps those of them whose move is a jump, which their children share
   * @param anyParent whether any of them may have children
   */
  void beforeMoves(int word, long due, long jumps, boolean anyParent) {
    if (!anyBits) { // Threads would otherwise keep taking this cache line from each other.
      anyBits = true;
    }
    if (jumps != 0 || anyParentJumped) {
      noteJumps(word, due, jumps, anyParent);
    }
    long before = moving[word];
    long first = due & ~before & ~jumped[word];
    moving[word] = before | first;
    if (before == 0 && Long.bitCount(first) >= LEAST_COPIED_WHOLE) {
      int at = (word << 6) * STRIDE;
      int ids = Long.SIZE - Long.numberOfLeadingZeros(first);
      System.arraycopy(poses.world, at, previous, at, ids * STRIDE);
      return;
    }
    for (long rest = first; rest != 0; rest &= rest - 1) {
      int at = ((word << 6) + Long.numberOfTrailingZeros(rest)) * STRIDE;
      Poses.copy(poses.world, at, previous, at);
    }
  }

  /** Returns a bit for each moving node in the word that holds an id. */
  long movingAround(int id) {
    return moving[id >>> 6];
  }

  void blend(int at, float alpha, float[] matrix) {
    float[] world = poses.world;
    float back = 1 - alpha;
    for (int i = 0; i < STRIDE; i++) {
      matrix[i] = world[at + i] + back * (previous[at + i] - world[at + i]);
    }
  }

  private void noteJumps(int word, long due, long jumps, boolean anyParent) {
    jumped[word] |= jumps;
    if (anyParent && jumps != 0) {
      anyParentJumped = true;
    }
    for (long rest = anyParentJumped ? due & ~jumps : 0; rest != 0; rest &= rest - 1) {
      int parent = poses.parentOf((word << 6) + Long.numberOfTrailingZeros(rest));
      if (parent >= 0 && (jumped[parent >>> 6] & 1L << parent) != 0) {
        jumped[word] |= Long.lowestOneBit(rest);
      }
    }
    moving[word] &= ~jumped[word];
  }
}
