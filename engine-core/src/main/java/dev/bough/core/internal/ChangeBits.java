package dev.bough.core.internal;

import java.util.Arrays;

/**
 * Which rows of a list have changed, for any number of readers that each keep their own place.
 *
 * <p>Marking sets one shared bit, however many readers there are. Readers hand shared bits on to
 * each other a word at a time, as they come to them.
 */
public final class ChangeBits {
  private long[] shared;
  private boolean anyShared;
  private Reader[] readers = {};

  public ChangeBits(int capacity) {
    shared = new long[words(capacity)];
  }

  /** Adds a reader to which the first rows all count as changed. */
  public Reader addReader(int rows) {
    Reader reader = new Reader();
    Arrays.fill(reader.bits, 0, rows >>> 6, -1L);
    reader.bits[rows >>> 6] = (1L << rows) - 1;
    readers = Arrays.copyOf(readers, readers.length + 1);
    readers[readers.length - 1] = reader;
    return reader;
  }

  public int readers() {
    return readers.length;
  }

  public void mark(int row) {
    shared[row >>> 6] |= 1L << row;
    anyShared = true;
  }

  /** Moves a row's marks, in place of those of another row. */
  public void move(int from, int to) {
    move(shared, from, to);
    for (Reader reader : readers) {
      move(reader.bits, from, to);
    }
  }

  public void grow(int capacity) {
    shared = Arrays.copyOf(shared, words(capacity));
    for (Reader reader : readers) {
      reader.bits = Arrays.copyOf(reader.bits, shared.length);
    }
  }

  private static int words(int capacity) {
    return (capacity >>> 6) + 1;
  }

  private static void move(long[] bits, int from, int to) {
    long bit = (bits[from >>> 6] >>> from) & 1;
    bits[from >>> 6] &= ~(1L << from);
    bits[to >>> 6] = (bits[to >>> 6] & ~(1L << to)) | (bit << to);
  }

  private void handOn(int word) {
    long marks = shared[word];
    shared[word] = 0;
    for (Reader reader : readers) {
      reader.bits[word] |= marks;
    }
  }

  /** One system's view of the changes. */
  public final class Reader {
    private long[] bits = new long[shared.length];
    private boolean mayHaveAny = true;

    /** Starts a pass over all rows, and returns false if it would find nothing. */
    public boolean begin() {
      if (anyShared) {
        anyShared = false;
        for (Reader reader : readers) {
          reader.mayHaveAny = true;
        }
      }
      boolean worthAPass = mayHaveAny;
      mayHaveAny = false;
      return worthAPass;
    }

    /** Notes that a pass ended early, so that the next one looks again. */
    public void abandon() {
      mayHaveAny = true;
    }

    /** Returns the marks of 64 rows. */
    public long word(int word) {
      if (shared[word] != 0) {
        handOn(word);
      }
      return bits[word];
    }

    /** Returns the first changed row from one row up to an end, or the end. */
    public int next(int from, int end) {
      long mask = -1L << from;
      for (int word = from >>> 6; word << 6 < end; word++) {
        long marks = word(word) & mask;
        if (marks != 0) {
          return Math.min(end, (word << 6) + Long.numberOfTrailingZeros(marks));
        }
        mask = -1L;
      }
      return end;
    }

    public void clear(int row) {
      bits[row >>> 6] &= ~(1L << row);
    }

    public void close() {
      readers = Arrays.stream(readers).filter(other -> other != this).toArray(Reader[]::new);
    }
  }
}
