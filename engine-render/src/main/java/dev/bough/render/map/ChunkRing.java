package dev.bough.render.map;

import org.jspecify.annotations.Nullable;

/**
 * The chunks around one camera. Positions wrap around the table, so a chunk that scrolls into view
 * takes the memory of one that has left it.
 */
final class ChunkRing {
  // 10 MB. A view that needs more builds some of its chunks anew in every frame.
  private static final int MOST_CHUNKS = 1024;

  private @Nullable Chunk[] chunks = new Chunk[1];
  private int columns = 1;
  private int rows = 1;

  /** Makes room for a view of so many places and lines, wherever it lies. */
  void fit(int places, int lines) {
    int newColumns = Math.max(columns, powerOfTwoFor(places));
    int newRows =
        Math.max(1, Math.min(Math.max(rows, powerOfTwoFor(lines)), MOST_CHUNKS / newColumns));
    if (newColumns != columns || newRows != rows) {
      columns = newColumns;
      rows = newRows;
      chunks = new Chunk[columns * rows];
    }
  }

  /** Returns a chunk, built and animated up to a time. */
  Chunk get(int across, int down, ChunkBuilder builder, long millis) {
    Chunk chunk = chunks[slot(across, down)];
    if (chunk == null) {
      chunk = new Chunk();
      chunks[slot(across, down)] = chunk;
    }
    if (!chunk.built || chunk.across != across || chunk.down != down) {
      builder.build(chunk, across, down);
    } else if (millis >= chunk.nextFrame) {
      builder.animate(chunk);
    }
    return chunk;
  }

  void forget(int across, int down) {
    Chunk chunk = chunks[slot(across, down)];
    if (chunk != null && chunk.across == across && chunk.down == down) {
      chunk.built = false;
    }
  }

  void forgetAll() {
    for (Chunk chunk : chunks) {
      if (chunk != null) {
        chunk.built = false;
      }
    }
  }

  private int slot(int across, int down) {
    return (down & (rows - 1)) * columns + (across & (columns - 1));
  }

  private static int powerOfTwoFor(int cells) {
    return 2 * Integer.highestOneBit((cells >> Chunk.SHIFT) + 1);
  }
}
