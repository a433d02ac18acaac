package dev.bough.core.map.tiled;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.Place;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one call of the reader has opened, and how much of its limits it has used. */
final class Reading {
  final Set<AssetFile> files = new LinkedHashSet<>();

  private long memory;
  private long cells;

  /** Counts memory that is about to be taken or, if negative, has been let go. */
  void spend(long bytes, Place place) {
    memory += bytes;
    if (memory > Tiled.MAX_MEMORY) {
      throw place.error(
          "the map needs more than the limit of "
              + (Tiled.MAX_MEMORY >> 20)
              + " MiB of memory. Split it into several maps.");
    }
  }

  void countCells(long count, Place place) {
    cells += count;
    if (cells > Tiled.MAX_CELLS) {
      throw place.error(
          "the tile layers have more than the limit of "
              + Tiled.MAX_CELLS
              + " cells in all. Split the map into several.");
    }
  }

  /** Opens a file. If it is missing, the error is put at the place that names it. */
  InputStream open(AssetFile file, String kind, @Nullable Place namedAt) {
    files.add(file);
    try {
      return new BufferedInputStream(file.open());
    } catch (AssetException e) {
      if (namedAt == null) {
        throw e;
      }
      String reason = String.valueOf(e.getMessage()).substring((file + ": ").length());
      throw namedAt.error(kind + " \"" + Element.brief(file.path(), 200) + "\" " + reason);
    }
  }

  /** Parses a file whose root must be a kind of element, as XML or JSON by how it starts. */
  Element parse(AssetFile file, String kind, @Nullable Place namedAt) {
    try (InputStream stream = open(file, kind, namedAt)) {
      Source source = new Source(stream, file);
      Element root =
          switch (firstSign(stream)) {
            case '<' -> new XmlTree(this, source).parse();
            case '{' -> new JsonTree(this, source).parse(kind);
            case -1 ->
                throw new Place(file, 1).error("the file is empty. Save it again from Tiled.");
            default ->
                throw new Place(file, 1)
                    .error(
                        "this is not a Tiled " + kind + ": it is neither XML nor a JSON object.");
          };
      if (!root.name.equals(kind)) {
        throw root.error(
            "this is not a Tiled "
                + kind
                + ": it holds a \""
                + Element.brief(root.name, 40)
                + "\".");
      }
      return root;
    } catch (IOException e) {
      throw new AssetException(file, "cannot be read (" + e + ").", e);
    }
  }

  /** Peeks past a byte order mark, white space and the zeros of UTF-16. */
  private static int firstSign(InputStream stream) throws IOException {
    stream.mark(1024);
    byte[] start = stream.readNBytes(1024);
    stream.reset();
    for (byte sign : start) {
      if (sign > ' ') {
        return sign;
      }
    }
    return start.length < 1024 ? -1 : 0;
  }
}
