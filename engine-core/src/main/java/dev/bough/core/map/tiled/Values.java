package dev.bough.core.map.tiled;

import dev.bough.core.map.CellRange;
import dev.bough.core.map.Place;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/**
 * The values in a layer's data, in any encoding. No more is ever decompressed than its size allows.
 */
abstract class Values implements AutoCloseable {
  /**
   * Writes the next values to the start of an array, and returns how many: fewer only at the end.
   */
  abstract int read(int[] into, int count) throws IOException;

  @Override
  public void close() throws IOException {}

  static Values of(Element data, Element part, CellRange range, Reading reading)
      throws IOException {
    Payload payload = part.payload();
    if (!payload.binary && !data.choice("encoding", "csv", "base64").equals("base64")) {
      return new Decimal(payload);
    }
    InputStream bytes = payload.bytes();
    int size = 4 * range.columns() * range.rows();
    return new Binary(
        size,
        switch (data.choice("compression", "", "zlib", "gzip", "zstd")) {
          case "zlib" ->
              new InflaterInputStream(
                  bytes, new Inflater(), Math.max(64, Math.min(size, 1 << 14))) {
                @Override
                public void close() {
                  inf.end();
                }
              };
          case "gzip" -> new GZIPInputStream(bytes, Math.max(64, Math.min(size, 1 << 14)));
          case "zstd" -> zstd(bytes, size, reading, part.place);
          default -> bytes;
        });
  }

  // The streaming decompressor would take as much memory as the data's own header asks for.
  private static InputStream zstd(InputStream stream, int size, Reading reading, Place place)
      throws IOException {
    byte[] packed = stream.readAllBytes();
    long held = (long) packed.length + size;
    reading.spend(held, place);
    byte[] bytes = new byte[size];
    try {
      int length = new ZstdDecompressor().decompress(packed, 0, packed.length, bytes, 0, size);
      return new ByteArrayInputStream(bytes, 0, length) {
        @Override
        public void close() {
          reading.spend(-held, place);
        }
      };
    } catch (MalformedInputException
        | IndexOutOfBoundsException
        | IllegalArgumentException
        | IllegalStateException e) {
      throw new IOException("they are not Zstandard data of the layer's size", e);
    }
  }

  /** Little-endian numbers of four bytes. */
  private static final class Binary extends Values {
    private final InputStream stream;
    private final byte[] bytes;
    private final IntBuffer numbers;

    Binary(int size, InputStream stream) {
      this.stream = stream;
      bytes = new byte[Math.max(4, Math.min(size, 1 << 16))];
      numbers = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().limit(0);
    }

    @Override
    int read(int[] into, int count) throws IOException {
      int done = 0;
      while (done < count) {
        if (!numbers.hasRemaining()) {
          int length = stream.readNBytes(bytes, 0, bytes.length);
          if (length % 4 != 0) {
            throw new IOException("their bytes are no multiple of four");
          }
          if (length == 0) {
            break;
          }
          numbers.clear().limit(length / 4);
        }
        int piece = Math.min(count - done, numbers.remaining());
        numbers.get(into, done, piece);
        done += piece;
      }
      return done;
    }

    @Override
    public void close() throws IOException {
      stream.close();
    }
  }

  /** Numbers in text, with commas between them. */
  private static final class Decimal extends Values {
    private static final long NO_DIGIT = -1;

    private final Payload payload;
    private byte[] block = new byte[0];
    private int at;

    Decimal(Payload payload) {
      this.payload = payload;
    }

    @Override
    int read(int[] into, int count) throws IOException {
      int done = 0;
      long value = NO_DIGIT;
      while (done < count) {
        byte[] text = block;
        int i = at;
        while (i < text.length && done < count) {
          int digit = text[i++] - '0';
          if (digit >= 0 && digit <= 9 && value <= 0xFFFFFFFFL) {
            value = 10 * Math.max(0, value) + digit;
          } else if (digit == ',' - '0') {
            into[done++] = checked(value);
            value = NO_DIGIT;
          } else {
            throw notANumber();
          }
        }
        at = i;
        if (done < count && !nextBlock()) {
          if (value != NO_DIGIT) {
            into[done++] = checked(value);
          }
          break;
        }
      }
      return done;
    }

    private boolean nextBlock() {
      byte[] next = payload.take();
      if (next != null) {
        block = next;
        at = 0;
      }
      return next != null;
    }

    private static int checked(long value) throws IOException {
      if (value >>> 32 != 0) {
        throw notANumber();
      }
      return (int) value;
    }

    private static IOException notANumber() {
      return new IOException(
          "they should be whole numbers from 0 to 4294967295, with commas between");
    }
  }
}
