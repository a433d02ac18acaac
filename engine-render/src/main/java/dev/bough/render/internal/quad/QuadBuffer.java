package dev.bough.render.internal.quad;

/** Quads that a device keeps from frame to frame. */
public interface QuadBuffer extends AutoCloseable {
  /**
   * Replaces the contents with the first quads of an array. Draw calls made earlier keep the old
   * ones.
   */
  void write(int[] quads, int count);

  /** Frees the buffer. This does nothing once its device is closed. */
  @Override
  void close();
}
