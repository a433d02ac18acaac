package dev.bough.core.save;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32C;

/** The envelope of a save: a mark, the format's version, the length, the body and a checksum. */
final class SaveFile {
  static final int LARGEST = 1 << 30;

  private static final byte[] MARK = "BOUGHSAV".getBytes(StandardCharsets.US_ASCII);
  private static final int VERSION = 1;
  private static final int HEADER = MARK.length + 2 * Integer.BYTES;

  private SaveFile() {}

  static byte[] wrap(ByteBuffer body) {
    ByteBuffer file = ByteBuffer.allocate(HEADER + body.remaining() + Integer.BYTES);
    file.put(MARK).putInt(VERSION).putInt(body.remaining()).put(body);
    return file.putInt(checksum(file.array())).array();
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
