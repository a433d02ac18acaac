package dev.bough.core.scene;

import java.util.Arrays;

/** Tells a view which nodes to look at again, by id, without its touching any component. */
public final class PoseWatch implements AutoCloseable {
  private final PoseChanges poses;
  private long[] bits = {};
  private boolean news;

  PoseWatch(PoseChanges poses) {
    this.poses = poses;
  }

  /**
   * Returns a bit for each node id, set when the node gets a Transform, moves (through an ancestor
   * too), is shown or hidden, or changes its place in the walk order. The caller clears the bits,
   * and must {@linkplain Poses#refresh refresh} a node to hear of its ancestors' further moves. The
   * array is replaced when the scene grows.
   */
  public long[] take() {
    poses.spread();
    news = false;
    return bits;
  }

  /** Returns whether any bit has been set since the last {@link #take}. */
  public boolean hasNews() {
    poses.spread();
    return news;
  }

  /** Stops watching. */
  @Override
  public void close() {
    poses.removeWatch(this);
  }

  /** Sets bits in the word that holds an id. */
  void mark(int id, long marks) {
    bits[id >>> 6] |= marks;
    news = true;
  }

  void grow(int capacity) {
    bits = Arrays.copyOf(bits, (capacity + 63) >>> 6);
  }
}
