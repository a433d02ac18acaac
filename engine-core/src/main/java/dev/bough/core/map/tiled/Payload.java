package dev.bough.core.map.tiled;

import dev.bough.core.map.Place;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Base64;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The bulk inside a data element: text without its white space, or bytes. It is kept in blocks, so
 * that it is never copied as it grows, and is read once.
 */
final class Payload extends OutputStream {
  // Sizes are multiples of four, so that each block of Base64 decodes by itself.
  private static final int FIRST_BLOCK = 256;
  private static final int LARGEST_BLOCK = 1 << 16;

  /** Whether it holds bytes that were Base64, and not text. */
  boolean binary;

  private final Reading reading;
  private final Place place;
  private final Deque<byte[]> full = new ArrayDeque<>();
  private byte[] block = new byte[0];
  private int used;

  Payload(Reading reading, Place place) {
    this.reading = reading;
    this.place = place;
  }

  void append(char[] chars, int from, int length) {
    for (int i = from, end = from + length; i < end; ) {
      makeRoom();
      byte[] into = block;
      int at = used;
      for (int stop = Math.min(end, i + into.length - at); i < stop; i++) {
        char c = chars[i];
        into[at] = (byte) Math.min(c, 0xFF);
        at += c > ' ' ? 1 : 0;
      }
      used = at;
    }
  }

  /** Adds one of a list of values, with the comma that ends it. */
  void appendValue(char[] chars, int from, int length) {
    append(chars, from, length);
    write(',');
  }

  @Override
  public void write(int value) {
    makeRoom();
    block[used++] = (byte) value;
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    for (int done = 0; done < length; ) {
      makeRoom();
      int count = Math.min(length - done, block.length - used);
      System.arraycopy(bytes, from + done, block, used, count);
      used += count;
      done += count;
    }
  }

  boolean isEmpty() {
    return used == 0 && full.isEmpty();
  }

  /** Takes out the next block, or returns null after the last. */
  byte @Nullable [] take() {
    byte[] next = full.poll();
    if (next == null && used > 0) {
      next = Arrays.copyOf(block, used);
      block = new byte[0];
      used = 0;
    }
    reading.spend(next == null ? 0 : -next.length, place);
    return next;
  }

  /** Returns the bytes, decoded from Base64 if they are still text. */
  InputStream bytes() {
    return new InputStream() {
      private ByteArrayInputStream current = new ByteArrayInputStream(new byte[0]);

      @Override
      public int read() throws IOException {
        return refill() ? current.read() : -1;
      }

      @Override
      public int read(byte[] into, int from, int length) throws IOException {
        return length == 0 ? 0 : refill() ? current.read(into, from, length) : -1;
      }

      private boolean refill() throws IOException {
        while (current.available() == 0) {
          byte[] next = take();
          if (next == null) {
            return false;
          }
          try {
            current = new ByteArrayInputStream(binary ? next : Base64.getDecoder().decode(next));
          } catch (IllegalArgumentException e) {
            throw new IOException("it is not valid Base64", e);
          }
        }
        return true;
      }
    };
  }

  private void makeRoom() {
    if (used == block.length) {
      if (used > 0) {
        full.add(block);
      }
      int size = Math.min(LARGEST_BLOCK, Math.max(FIRST_BLOCK, 2 * used));
      reading.spend(size, place);
      block = new byte[size];
      used = 0;
    }
  }
}
