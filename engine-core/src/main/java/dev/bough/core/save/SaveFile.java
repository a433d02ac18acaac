package dev.bough.core.save;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;

/** The envelope of a save: a mark, the format's version, the length, the body and a checksum. */
final class SaveFile {
  static final int LARGEST = 1 << 30;

  private static final byte[] MARK = "BOUGHSAV".getBytes(StandardCharsets.US_ASCII);
  private static final int VERSION = 1;
  private static final int HEADER = MARK.length + 2 * Integer.BYTES;

  private final List<ByteBuffer> pieces = new ArrayList<>();
  private final int length;

  /** Wraps a body, each piece from 0 to its limit. */
  SaveFile(List<ByteBuffer> body) {
    int size = body.stream().mapToInt(ByteBuffer::limit).sum();
    length = HEADER + size + Integer.BYTES;
    pieces.add(ByteBuffer.allocate(HEADER).put(MARK).putInt(VERSION).putInt(size));
    pieces.addAll(body);
    CRC32C crc = new CRC32C();
    pieces.forEach(piece -> crc.update(piece.array(), piece.arrayOffset(), piece.limit()));
    pieces.add(ByteBuffer.allocate(Integer.BYTES).putInt((int) crc.getValue()));
  }

  void writeTo(OutputStream stream) throws IOException {
    for (ByteBuffer piece : pieces) {
      stream.write(piece.array(), piece.arrayOffset(), piece.limit());
    }
  }

  byte[] toBytes() {
    ByteBuffer file = ByteBuffer.allocate(length);
    pieces.forEach(piece -> file.put(piece.array(), piece.arrayOffset(), piece.limit()));
    return file.array();
  }

  static ByteBuffer unwrap(byte[] bytes) {
    int compared = Math.min(bytes.length, MARK.length);
    if (!Arrays.equals(bytes, 0, compared, MARK, 0, compared)) {
      throw new IllegalStateException("it is not a saved game");
    }
    if (bytes.length < HEADER) {
      throw new IllegalStateException("it is cut short, at " + bytes.length + " bytes");
    }
    ByteBuffer file = ByteBuffer.wrap(bytes).position(MARK.length);
    int version = file.getInt();
    if (version > VERSION) {
      throw new IllegalStateException(
          "it has format "
              + version
              + ", from a newer version of the engine than this one, which reads up to "
              + VERSION);
    }
    long whole = HEADER + Integer.toUnsignedLong(file.getInt()) + Integer.BYTES;
    if (bytes.length < whole) {
      throw new IllegalStateException(
          "it is cut short, at " + bytes.length + " of " + whole + " bytes");
    }
    if (bytes.length > whole || file.getInt(bytes.length - Integer.BYTES) != checksum(bytes)) {
      throw new IllegalStateException("it is damaged: its checksum does not match");
    }
    return file.slice(HEADER, bytes.length - HEADER - Integer.BYTES);
  }

  private static int checksum(byte[] file) {
    CRC32C crc = new CRC32C();
    crc.update(file, 0, file.length - Integer.BYTES);
    return (int) crc.getValue();
  }
}
