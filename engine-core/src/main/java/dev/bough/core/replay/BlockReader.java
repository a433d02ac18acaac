package dev.bough.core.replay;

import dev.bough.core.input.Input;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Takes a file apart into its blocks, and tells one that was cut off from one that is damaged. */
final class BlockReader {
  private final String name;
  private final ByteBuffer file;
  private final CRC32C checksum = new CRC32C();

  /** The length without any last zeros, which a power cut leaves where data was still to come. */
  private final int filled;

  private int start;
  private int next = Format.PREAMBLE;

  BlockReader(String name, byte[] bytes) {
    this.name = name;
    file = ByteBuffer.wrap(bytes);
    int compared = Math.min(bytes.length, Format.MARK.length);
    if (!Arrays.equals(bytes, 0, compared, Format.MARK, 0, compared)) {
      throw refusal("it is not a replay");
    }
    if (bytes.length < Format.PREAMBLE) {
      throw noHeader();
    }
    checkVersion("format", file.getInt(Format.MARK.length), Format.VERSION);
    checkVersion("input format", file.getInt(Format.MARK.length + Integer.BYTES), Input.FORMAT);
    checksum.update(bytes, 0, Format.PREAMBLE);
    int length = bytes.length;
    while (bytes[length - 1] == 0) {
      length--;
    }
    filled = length;
  }

  /** Returns the body of the next block, or null where the file ends or was cut off. */
  @Nullable DataInputStream next() {
    start = next;
    int bodyAt = start + Integer.BYTES;
    if (bodyAt > filled) {
      return null;
    }
    int length = file.getInt(start) >>> 8;
    if (file.getInt(start) != Format.guard(length)) {
      throw damage("a block has an impossible length");
    }
    int end = start + length + Format.FRAMING;
    if (end > file.limit()) {
      return null;
    }
    checksum.update(file.array(), start, Integer.BYTES + length);
    if (file.getInt(bodyAt + length) != (int) checksum.getValue()) {
      if (end > filled) {
        return null;
      }
      throw damage("a checksum does not match");
    }
    next = end;
    return new DataInputStream(new ByteArrayInputStream(file.array(), bodyAt, length));
  }

  void requireEnd() {
    if (next < file.limit()) {
      start = next;
      throw damage("more follows its end");
    }
  }

  ReplayException noHeader() {
    return refusal("it is cut short at " + file.limit() + " bytes, before its first tick");
  }

  ReplayException damage(String fault) {
    return refusal("it is damaged at byte " + start + ", where " + fault + ". Get another copy");
  }

  private void checkVersion(String what, int version, int newest) {
    if (version > newest) {
      throw refusal(
          "it has %s %s, and this version of the game reads up to %s. Use a newer version"
              .formatted(what, version, newest));
    }
    if (version < 1) {
      throw damage("the " + what + " is " + version);
    }
  }

  private ReplayException refusal(String reason) {
    return new ReplayException("Cannot read the replay " + name + ": " + reason + ".", null);
  }
}
