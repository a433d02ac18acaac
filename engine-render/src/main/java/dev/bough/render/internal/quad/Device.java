package dev.bough.render.internal.quad;

import dev.bough.core.asset.AssetFile;
import dev.bough.render.effect.Blend;
import dev.bough.render.effect.Shader;
import dev.bough.render.image.Color;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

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
   * @param shader one whose file has been {@linkplain #compile compiled}, or null
   * @param styles the flags of all the quads together: fewer allow a cheaper program
   */
  void draw(Texture texture, Blend blend, @Nullable Shader shader, int quads, int styles);

  /** Makes an empty buffer. */
  QuadBuffer newBuffer();

  /**
   * Has the next draw call take its quads from a buffer, from one on, and not from {@link #map}.
   */
  void readFrom(QuadBuffer buffer, int firstQuad);

  /** Sends the draw calls that follow to the first page of a texture, or for null to the frame. */
  void setTarget(@Nullable Texture target);

  /** Copies what lies within the view's clip to the top left of a texture. */
  void copyView(Texture to);

  /** Compiles a user's shader. If that throws, an earlier program of the file stays in use. */
  void compile(AssetFile file);

  /** Sets the seconds that users' shaders are told. */
  void setTime(float seconds);

  @Override
  void close();
}
