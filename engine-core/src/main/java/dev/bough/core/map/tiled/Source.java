package dev.bough.core.map.tiled;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.Place;
import java.io.IOException;
import java.io.InputStream;

/**
 * A file's bytes on their way to a parser. Parsers hold a whole name, value or comment in memory,
 * so the length of one is limited here, as is that of the file.
 */
final class Source extends InputStream {
  private static final int MAX_TOKEN = 4 << 20;

  final AssetFile file;

  private final InputStream stream;
  private long read;
  private long tokenStart;
  private int line = 1;

  Source(InputStream stream, AssetFile file) {
    this.stream = stream;
    this.file = file;
  }

  /** Notes that the parser has handed over all that it held, and returns where it is. */
  Place reached(int newLine) {
    progress();
    line = Math.max(1, newLine);
    return place();
  }

  void progress() {
    tokenStart = read;
  }

  Place place() {
    return new Place(file, line);
  }

  @Override
  public int read() throws IOException {
    int value = stream.read();
    count(value < 0 ? 0 : 1);
    return value;
  }

  @Override
  public int read(byte[] into, int from, int length) throws IOException {
    int count = stream.read(into, from, length);
    count(Math.max(0, count));
    return count;
  }

  private void count(int bytes) {
    read += bytes;
    if (read > AssetFile.MAX_BYTES) {
      throw place()
          .error(
              "the file is larger than the limit of "
                  + (AssetFile.MAX_BYTES >> 20)
                  + " MiB. Choose a compressed tile layer format in Tiled's map properties.");
    }
    if (read - tokenStart > MAX_TOKEN) {
      throw place()
          .error("one value here is longer than the limit of " + (MAX_TOKEN >> 20) + " MiB.");
    }
  }
}
