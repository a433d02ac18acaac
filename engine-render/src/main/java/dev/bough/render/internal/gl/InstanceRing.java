package dev.bough.render.internal.gl;

import static dev.bough.render.internal.quad.Device.CHUNK_QUADS;
import static dev.bough.render.internal.quad.Device.RING_CHUNKS;
import static org.lwjgl.opengl.ARBBufferStorage.GL_MAP_COHERENT_BIT;
import static org.lwjgl.opengl.ARBBufferStorage.GL_MAP_PERSISTENT_BIT;
import static org.lwjgl.opengl.ARBBufferStorage.glBufferStorage;
import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memAllocInt;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;

import dev.bough.render.internal.quad.Quad;
import java.nio.IntBuffer;

/**
 * The vertex buffer that quads stream through. It is written once round in order, and a fence on
 * each chunk keeps the writer from overtaking the driver.
 *
 * <p>Where the driver can, the buffer stays mapped for good. Elsewhere (macOS) quads gather in
 * plain memory, and just their range is mapped for each draw call.
 */
final class InstanceRing implements AutoCloseable {
  private static final int QUADS = CHUNK_QUADS * RING_CHUNKS;
  private static final long BYTES = (long) QUADS * Quad.BYTES;
  private static final int ATTRIBUTES = 5;

  private final boolean persistent;
  private final int vertexArray = glGenVertexArrays();
  private final int buffer = glGenBuffers();
  private final long[] fences = new long[RING_CHUNKS];
  private final IntBuffer memory;
  private int next;

  InstanceRing(boolean persistent) {
    this.persistent = persistent;
    bind();
    for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
      glEnableVertexAttribArray(attribute);
      glVertexAttribDivisor(attribute, 1);
    }
    if (persistent) {
      int access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
      glBufferStorage(GL_ARRAY_BUFFER, BYTES, access);
      memory = memIntBuffer(mapRange(0, BYTES, access), QUADS * Quad.INTS);
    } else {
      glBufferData(GL_ARRAY_BUFFER, BYTES, GL_STREAM_DRAW);
      memory = memAllocInt(CHUNK_QUADS * Quad.INTS);
    }
  }

  /** Returns the room that is left in the current chunk. */
  IntBuffer map() {
    int chunk = next / CHUNK_QUADS;
    if (fences[chunk] != NULL) {
      glClientWaitSync(fences[chunk], GL_SYNC_FLUSH_COMMANDS_BIT, Long.MAX_VALUE);
      glDeleteSync(fences[chunk]);
      fences[chunk] = NULL;
    }
    int start = persistent ? next : 0;
    int room = CHUNK_QUADS - next % CHUNK_QUADS;
    return memory.limit((start + room) * Quad.INTS).position(start * Quad.INTS);
  }

  void draw(int quads) {
    long offset = (long) next * Quad.BYTES;
    bind();
    if (!persistent) {
      long length = (long) quads * Quad.BYTES;
      int access = GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT;
      memCopy(memAddress0(memory), mapRange(offset, length, access), length);
      glUnmapBuffer(GL_ARRAY_BUFFER);
    }
    drawBound(offset, quads);
    int chunk = next / CHUNK_QUADS;
    next = (next + quads) % QUADS;
    if (next / CHUNK_QUADS != chunk) {
      fences[chunk] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    }
  }

  /** Draws quads of another buffer, with this one's attributes. */
  void drawFrom(int otherBuffer, int firstQuad, int quads) {
    glBindVertexArray(vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, otherBuffer);
    drawBound((long) firstQuad * Quad.BYTES, quads);
  }

  @Override
  public void close() {
    for (long fence : fences) {
      if (fence != NULL) {
        glDeleteSync(fence);
      }
    }
    glDeleteVertexArrays(vertexArray);
    glDeleteBuffers(buffer);
    if (!persistent) {
      memFree(memory.clear());
    }
  }

  private void bind() {
    glBindVertexArray(vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
  }

  private static void drawBound(long offset, int quads) {
    // OpenGL 3.3 has no base instance, so the attributes are pointed at the first quad.
    glVertexAttribPointer(0, 4, GL_FLOAT, false, Quad.BYTES, offset);
    glVertexAttribPointer(1, 2, GL_FLOAT, false, Quad.BYTES, offset + 4L * Quad.CENTRE);
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, true, Quad.BYTES, offset + 4L * Quad.TINT);
    glVertexAttribPointer(3, 4, GL_UNSIGNED_SHORT, false, Quad.BYTES, offset + 4L * Quad.FILL);
    glVertexAttribIPointer(4, 1, GL_UNSIGNED_INT, Quad.BYTES, offset + 4L * Quad.STYLE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, quads);
  }

  static long mapRange(long offset, long length, int access) {
    long address = nglMapBufferRange(GL_ARRAY_BUFFER, offset, length, access);
    if (address == NULL) {
      throw new IllegalStateException(
          "OpenGL could not map a buffer (error " + glGetError() + ").");
    }
    return address;
  }
}
