package dev.bough.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;

import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadBuffer;
import java.util.function.BooleanSupplier;

/** A vertex buffer of quads that stay on the device. */
final class KeptBuffer implements QuadBuffer {
  private final Runnable bindContext;
  private final BooleanSupplier contextGone;
  private final int buffer;

  KeptBuffer(Runnable bindContext, BooleanSupplier contextGone) {
    this.bindContext = bindContext;
    this.contextGone = contextGone;
    bindContext.run();
    buffer = glGenBuffers();
  }

  @Override
  public void write(int[] quads, int count) {
    bindContext.run();
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    // New storage each time, so that nothing waits for the draw calls that read the old.
    long bytes = (long) count * Quad.BYTES;
    glBufferData(GL_ARRAY_BUFFER, bytes, GL_DYNAMIC_DRAW);
    long address = InstanceRing.mapRange(0, bytes, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
    memIntBuffer(address, count * Quad.INTS).put(quads, 0, count * Quad.INTS);
    glUnmapBuffer(GL_ARRAY_BUFFER);
  }

  int name() {
    return buffer;
  }

  @Override
  public void close() {
    if (!contextGone.getAsBoolean()) {
      bindContext.run();
      glDeleteBuffers(buffer);
    }
  }
}
