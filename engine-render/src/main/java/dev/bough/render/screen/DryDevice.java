package dev.bough.render.screen;

import static java.lang.Float.intBitsToFloat;

import dev.bough.core.asset.AssetFile;
import dev.bough.render.effect.Blend;
import dev.bough.render.effect.Shader;
import dev.bough.render.image.Color;
import dev.bough.render.image.Pixels;
import dev.bough.render.internal.quad.Device;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadBuffer;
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

  private final IntBuffer ring = allocate(QUADS);
  private int next;
  private @Nullable Buffer kept;
  private int firstKept;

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
    Buffer from = kept;
    kept = null;
    for (int i = 0; recording && i < quads; i++) {
      recorded.add(from == null ? quadAt(ring, next + i) : quadAt(from.memory, firstKept + i));
    }
    next = from == null ? (next + quads) % QUADS : next;
  }

  @Override
  public QuadBuffer newBuffer() {
    return new Buffer();
  }

  @Override
  public void readFrom(QuadBuffer buffer, int firstQuad) {
    kept = (Buffer) buffer;
    firstKept = firstQuad;
  }

  @Override
  public void close() {}

  private static DryScreen.DrawnQuad quadAt(IntBuffer quads, int index) {
    int at = index * Quad.INTS;
    return new DryScreen.DrawnQuad(
        intBitsToFloat(quads.get(at + Quad.CENTRE)),
        intBitsToFloat(quads.get(at + Quad.CENTRE + 1)),
        intBitsToFloat(quads.get(at)),
        intBitsToFloat(quads.get(at + 1)),
        intBitsToFloat(quads.get(at + 2)),
        intBitsToFloat(quads.get(at + 3)),
        new Color(quads.get(at + Quad.TINT)));
  }

  private static IntBuffer allocate(int quads) {
    return ByteBuffer.allocateDirect(quads * Quad.BYTES)
        .order(ByteOrder.nativeOrder())
        .asIntBuffer();
  }

  private static final class Buffer implements QuadBuffer {
    IntBuffer memory = allocate(0);

    @Override
    public void write(int[] quads, int count) {
      if (memory.capacity() < count * Quad.INTS) {
        memory = allocate(2 * count);
      }
      memory.put(0, quads, 0, count * Quad.INTS);
    }

    @Override
    public void close() {}
  }
}
