package dev.bough.render.internal.quad;

import dev.bough.render.image.Color;
import java.nio.IntBuffer;

/** What drawing needs of a graphics driver. Each call works whichever device was used last. */
public interface Device extends AutoCloseable {
  /** The most quads in one draw call. */
  int CHUNK_QUADS = 16_384;

  /** The chunks in the ring: the CPU fills one while the driver reads the others. */
  int RING_CHUNKS = 4;

  /** Returns the longest side that a texture or the frame may have. */
  int maxSide();

  /** Makes a texture of one page, with undefined contents. */
  Texture newTexture(int width, int height);

  /** Starts a frame of the given size in pixels, filled with one colour. */
  void clear(int width, int height, Color background);

  /** Sets the projection and the clip of the draw calls that follow. */
  void setView(View view);

  /**
   * Returns where to put the quads of the next draw call: from the buffer's position up to its
   * limit, which leaves room for at least one.
   */
  IntBuffer map();

  /**
   * Draws the quads that were put in the buffer from {@link #map}.
   *
   * @param shapes false if all of them are images, which a cheaper shader can draw
   */
  void draw(Material material, int quads, boolean shapes);

  @Override
  void close();
}
