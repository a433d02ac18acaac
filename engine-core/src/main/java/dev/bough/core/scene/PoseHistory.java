package dev.bough.core.scene;

import static dev.bough.core.scene.Poses.STRIDE;

import dev.bough.core.internal.ColumnArrays;
import java.util.Arrays;

/** The world matrices that moving nodes had before the last tick. Still nodes cost no time. */
final class PoseHistory {
  float[] previous = new float[STRIDE];

  /** The tick in which each node last moved, or that tick's complement if it jumped. */
  private int[] movedIn = {0};

  final ColumnArrays arrays = new ColumnArrays(this, PoseHistory.class);

  PoseHistory(int capacity, int tick) {
    arrays.resize(capacity);
    Arrays.fill(movedIn, ~tick);
  }

  /** Keeps a node's matrix, if this is its first move in the tick. Children share a jump. */
  void beforeMove(int id, int parent, boolean jumped, int tick, float[] world) {
    if (jumped || (parent >= 0 && movedIn[parent] == ~tick)) {
      movedIn[id] = ~tick;
    } else if (movedIn[id] != tick && movedIn[id] != ~tick) {
      movedIn[id] = tick;
      Poses.copy(world, id * STRIDE, previous, id * STRIDE);
    }
  }

  boolean isMoving(int id, int tick) {
    return movedIn[id] == tick;
  }

  long movingAmong(int firstId, long ids, int tick) {
    long moving = 0;
    int end = firstId + Long.SIZE - Long.numberOfLeadingZeros(ids);
    int start = firstId + Long.numberOfTrailingZeros(ids);
    for (int id = start; id < end; id++) {
      moving |= (movedIn[id] == tick ? 1L : 0) << id;
    }
    return moving & ids;
  }

  void blend(int at, float[] world, float alpha, float[] matrix) {
    float back = 1 - alpha;
    for (int i = 0; i < STRIDE; i++) {
      matrix[i] = world[at + i] + back * (previous[at + i] - world[at + i]);
    }
  }
}
