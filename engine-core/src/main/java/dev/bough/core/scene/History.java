package dev.bough.core.scene;

import java.util.ArrayDeque;

/** The latest snapshots of a scene, for rewinding or rolling back. */
public final class History {
  private final Scene scene;
  private final int capacity;
  private final ArrayDeque<Snapshot> snapshots = new ArrayDeque<>();

  /** Makes an empty history that keeps at most so many snapshots, and then drops the oldest. */
  public History(Scene scene, int capacity) {
    if (capacity < 1) {
      throw new IllegalArgumentException(
          "A history must hold at least 1 snapshot, not " + capacity + ".");
    }
    this.scene = scene;
    this.capacity = capacity;
  }

  /** Takes a snapshot, in place of any from this tick or later. Call it before each tick. */
  public void record() {
    Snapshot snapshot = scene.snapshot();
    dropAfter(scene.ticks() - 1);
    if (snapshots.size() == capacity) {
      snapshots.removeFirst();
    }
    snapshots.add(snapshot);
  }

  /** Restores the latest snapshot from before the current tick, if there is one. */
  public boolean stepBack() {
    return rewindTo(scene.ticks() - 1);
  }

  /**
   * Restores the latest snapshot from a tick or before it, and forgets later ones. Returns false,
   * and changes nothing, if the history does not reach back that far.
   */
  public boolean rewindTo(long tick) {
    if (snapshots.isEmpty() || snapshots.getFirst().ticks() > tick) {
      return false;
    }
    dropAfter(tick);
    scene.restore(snapshots.getLast());
    return true;
  }

  /** Returns the number of snapshots held. */
  public int size() {
    return snapshots.size();
  }

  private void dropAfter(long tick) {
    while (!snapshots.isEmpty() && snapshots.getLast().ticks() > tick) {
      snapshots.removeLast();
    }
  }
}
