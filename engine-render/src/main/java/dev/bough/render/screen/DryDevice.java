package dev.bough.render.screen;

import static java.lang.Float.intBitsToFloat;

import dev.bough.core.asset.AssetFile;
import dev.bough.render.effect.Blend;
import dev.bough.render.effect.Shader;
import dev.bough.render.image.Color;
import dev.bough.render.image.Pixels;
import dev.bough.render.internal.quad.Device;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.Texture;
import dev.bough.render.internal.quad.View;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A device whose ring is as large as the real one and is filled alike, but is never drawn. */
final class DryDevice implements Device {
  private static final int QUADS = CHUNK_QUADS * RING_CHUNKS;

  final List<DryScreen.DrawnQuad> recorded = new ArrayList<>();
  boolean recording;

  private final IntBuffer ring =
      ByteBuffer.allocateDirect(QUADS * Quad.BYTES).order(ByteOrder.nativeOrder()).asIntBuffer();
  private int next;

  @Override
  public int maxSide() {
    return Pixels.MAX_SIDE;
  }

  @Override
  public Texture newTexture(int width, int height) {
    return new Texture() {
      @Override
      public void grow(int pages) {}

      @Override
      public void write(int page, int x, int y, Pixels pixels) {}

      @Override
      public void clear() {}

      @Override
      public Pixels read() {
        throw new UnsupportedOperationException(DryScreen.NO_PICTURE);
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public void clear(int width, int height, Color background) {
    recorded.clear();
  }

  @Override
  public void setView(View view) {}

  @Override
  public void setTarget(@Nullable Texture target) {}

  @Override
  public void copyView(Texture to) {}

  // With no driver, all that can be checked is that the file is there.
  @Override
  public void compile(AssetFile file) {
    file.readBytes();
  }

  @Override
  public void setTime(float seconds) {}

  @Override
  public IntBuffer map() {
    int end = next + CHUNK_QUADS - next % CHUNK_QUADS;
    return ring.limit(end * Quad.INTS).position(next * Quad.INTS);
  }

  @Override
  public void draw(Texture texture, Blend blend, @Nullable Shader shader, int quads, int styles) {
    for (int i = 0; recording && i < quads; i++) {
      int at = (next + i) * Quad.INTS;
      recorded.add(
          new DryScreen.DrawnQuad(
              number(at + Quad.CENTRE),
              number(at + Quad.CENTRE + 1),
              number(at),
              number(at + 1),
              number(at + 2),
              number(at + 3),
              new Color(ring.get(at + Quad.TINT))));
    }
    next = (next + quads) % QUADS;
  }

  @Override
  public void close() {}

  private float number(int index) {
    return intBitsToFloat(ring.get(index));
  }
}
