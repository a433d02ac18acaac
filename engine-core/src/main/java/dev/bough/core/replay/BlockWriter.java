package dev.bough.core.replay;

import dev.bough.core.input.Input;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** Appends checksummed blocks to a file, each in one write that outlasts the process. */
final class BlockWriter implements Closeable {
  private final Body bytes = new Body();
  final DataOutputStream body = new DataOutputStream(bytes);

  private final OutputStream file;
  private final CRC32C checksum = new CRC32C();
  private final long limit;
  private ByteBuffer block = ByteBuffer.allocate(256);
  private long written;

  BlockWriter(OutputStream file, long limit) {
    this.file = file;
    this.limit = limit;
    block.put(Format.MARK).putInt(Format.VERSION).putInt(Input.FORMAT);
  }

  /** Writes what was put into {@link #body} since the last call. */
  void endBlock() throws IOException {
    int size = block.position() + bytes.size() + Format.FRAMING;
    if (written + size > limit) {
      throw new IOException("it has reached the limit of " + (limit >> 20) + " MiB");
    }
    if (size > block.capacity()) {
      block = ByteBuffer.allocate(2 * size).put(block.flip());
    }
    block.putInt(Format.guard(bytes.size()));
    bytes.moveTo(block);
    checksum.update(block.array(), 0, block.position());
    block.putInt((int) checksum.getValue());
    file.write(block.array(), 0, size);
    written += size;
    block.clear();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static final class Body extends ByteArrayOutputStream {
    void moveTo(ByteBuffer target) {
      target.put(buf, 0, count);
      reset();
    }
  }
}
