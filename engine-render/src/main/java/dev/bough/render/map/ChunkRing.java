package dev.bough.render.map;

import dev.bough.render.internal.quad.KeptQuads;
import dev.bough.render.internal.quad.QuadStream;
import org.jspecify.annotations.Nullable;

/**
 * The chunks around one camera. Positions wrap around the table, so a chunk that scrolls into view
 * takes the memory of one that has left it. Their quads stay on the device until one of them
 * changes.
 */
final class ChunkRing implements AutoCloseable {
  // 10 MB. A view that needs more builds and sends its chunks anew in every frame.
  private static final int MOST_CHUNKS = 1024;

  private final ChunkBuilder builder;
  private final KeptQuads quads = new KeptQuads();
  private @Nullable Chunk[] chunks = new Chunk[1];
  private int columns = 1;
  private int rows = 1;

  // The chunks that the kept quads show, and the time until which they are right.
  private int left;
  private int right;
  private int top;
  private int bottom;
  private long goodUntil;

  ChunkRing(ChunkBuilder builder) {
    this.builder = builder;
  }

  /** Draws the chunks that hold a window, with their animations at a time. */
  void draw(QuadStream stream, CellWindow window, long millis) {
    if (moveTo(window) || millis >= goodUntil) {
      fit(window.lastPlace - window.firstPlace, window.lastLine - window.firstLine);
      boolean fits = bottom - top < rows;
      goodUntil = fits ? Long.MAX_VALUE : 0;
      quads.clear();
      for (int down = top; down <= bottom; down++) {
        addBand(down, millis);
        if (!fits) {
          stream.draw(quads);
          quads.clear();
        }
      }
    }
    stream.draw(quads);
  }

  void forget(int across, int down) {
    Chunk chunk = chunks[slot(across, down)];
    if (chunk != null && chunk.across == across && chunk.down == down) {
      chunk.built = false;
      goodUntil = 0;
    }
  }

  void forgetAll() {
    goodUntil = 0;
    for (Chunk chunk : chunks) {
      if (chunk != null) {
        chunk.built = false;
      }
    }
  }

  @Override
  public void close() {
    quads.close();
  }

  /** Returns whether the window lies in other chunks than before. */
  private boolean moveTo(CellWindow window) {
    int newLeft = window.firstPlace >> Chunk.SHIFT;
    int newRight = window.lastPlace >> Chunk.SHIFT;
    int newTop = window.firstLine >> Chunk.SHIFT;
    int newBottom = window.lastLine >> Chunk.SHIFT;
    // A row or column that has only just left the view stays, which saves sending the rest again.
    if (keeps(left, newLeft, newRight, right) && keeps(top, newTop, newBottom, bottom)) {
      return false;
    }
    left = newLeft;
    right = newRight;
    top = newTop;
    bottom = newBottom;
    return true;
  }

  private static boolean keeps(int first, int newFirst, int newLast, int last) {
    return first <= newFirst && newLast <= last && (last - first) - (newLast - newFirst) <= 1;
  }

  /** Makes room for a view of so many places and lines, wherever it lies. */
  private void fit(int places, int lines) {
    int newColumns = Math.max(columns, powerOfTwoFor(places));
    int newRows =
        Math.max(1, Math.min(Math.max(rows, powerOfTwoFor(lines)), MOST_CHUNKS / newColumns));
    if (newColumns != columns || newRows != rows) {
      columns = newColumns;
      rows = newRows;
      chunks = new Chunk[columns * rows];
    }
  }

  /** Adds a row of chunks: whole, or line by line across all of them where tiles overlap. */
  private void addBand(int down, long millis) {
    boolean overlaps = false;
    for (int across = left; across <= right; across++) {
      Chunk chunk = get(across, down, millis);
      overlaps |= chunk.overlaps;
      goodUntil = Math.min(goodUntil, chunk.nextFrame);
    }
    int step = overlaps ? 1 : Chunk.SIDE;
    for (int line = 0; line < Chunk.SIDE; line += step) {
      for (int across = left; across <= right; across++) {
        get(across, down, millis).addTo(quads, line, line + step - 1);
      }
    }
  }

  private Chunk get(int across, int down, long millis) {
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

  private int slot(int across, int down) {
    return (down & (rows - 1)) * columns + (across & (columns - 1));
  }

  private static int powerOfTwoFor(int cells) {
    return 2 * Integer.highestOneBit((cells >> Chunk.SHIFT) + 1);
  }
}
