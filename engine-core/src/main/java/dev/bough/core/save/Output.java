package dev.bough.core.save;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Bytes, variable-length numbers and text, in pieces that need no copying as they grow. */
final class Output {
  /** G1 puts a larger array straight among the old objects. */
  private static final int LARGEST_PIECE = 1 << 18;

  private static final int LONGEST_NUMBER = 10;

  /** Copies a run of an array's elements. */
  interface Run {
    void copy(ByteBuffer to, int first, int count);
  }

  private final Map<String, Integer> strings = new HashMap<>();
  private final List<ByteBuffer> pieces = new ArrayList<>();
  private long finished;
  private ByteBuffer bytes = ByteBuffer.allocate(1 << 12);

  /** Returns the buffer, with room for a few more bytes. */
  ByteBuffer room(int count) {
    if (bytes.remaining() < count) {
      finish();
      bytes = ByteBuffer.allocate(Math.min(2 * bytes.capacity(), LARGEST_PIECE));
    }
    return bytes;
  }

  Output tag(byte tag) {
    room(1).put(tag);
    return this;
  }

  /** Writes a number zigzagged, seven bits to a byte, lowest first. */
  Output number(long value) {
    ByteBuffer buffer = room(LONGEST_NUMBER);
    byte[] array = buffer.array();
    int at = buffer.arrayOffset() + buffer.position();
    long rest = (value << 1) ^ (value >> 63);
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      array[at++] = (byte) (rest | 0x80);
    }
    array[at] = (byte) rest;
    buffer.position(at + 1 - buffer.arrayOffset());
    return this;
  }

  /** Writes the elements of an array, which take so many bytes each. */
  void elements(int count, int size, Run run) {
    for (int done = 0; done < count; ) {
      ByteBuffer buffer = room(size);
      int fitting = Math.min(count - done, buffer.remaining() / size);
      run.copy(buffer.slice(), done, fitting);
      buffer.position(buffer.position() + size * fitting);
      done += fitting;
    }
  }

  /** Writes text once, by UTF-16 units so that any string comes back whole, and then by number. */
  Output text(String value) {
    Integer seen = strings.get(value);
    if (seen != null) {
      return tag(Tag.SEEN_STRING).number(seen);
    }
    strings.put(value, strings.size());
    tag(Tag.STRING).number(value.length());
    for (int i = 0; i < value.length(); i++) {
      number(value.charAt(i));
    }
    return this;
  }

  /** Ends the piece that is being written, and returns all. */
  List<ByteBuffer> finish() {
    finished += bytes.position();
    if (finished > SaveFile.LARGEST) {
      throw new IllegalStateException("it would take over 1 GiB, the most that a save can hold");
    }
    pieces.add(bytes.flip());
    return pieces;
  }
}
