package dev.bough.render.internal.quad;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands out rectangles of one square page, in rows of like height, and takes them back. */
public final class Shelves {
  /** What {@link #take} returns when there is no room. */
  public static final int FULL = -1;

  private final int side;
  // From the top down. The rows between them are free.
  private final List<Shelf> shelves = new ArrayList<>();

  private static final class Shelf {
    final int y;
    final int height;
    final BitSet columns = new BitSet();

    /** No gap is this wide, so a full shelf is passed over at once. */
    int tooWide = Integer.MAX_VALUE;

    Shelf(int y, int height) {
      this.y = y;
      this.height = height;
    }

    int take(int x, int width) {
      columns.set(x, x + width);
      return x | y << 16;
    }
  }

  /** Starts with an empty page. */
  public Shelves(int side) {
    this.side = side;
  }

  /** Returns the top left of a free rectangle as x | y << 16, or {@link #FULL}. */
  public int take(int width, int height) {
    if (width > side) {
      return FULL;
    }
    Shelf best = null;
    for (Shelf shelf : shelves) {
      boolean better = height <= shelf.height && (best == null || shelf.height < best.height);
      if (better && width < shelf.tooWide && gapIn(shelf, width) != FULL) {
        best = shelf;
      }
    }
    Shelf fresh = best == null || best.height > 2 * height ? newShelf(height) : null;
    if (fresh != null) {
      return fresh.take(0, width);
    }
    return best == null ? FULL : best.take(gapIn(best, width), width);
  }

  /** Takes back the rectangle at a corner. A row left empty can be divided anew. */
  void release(int corner, int width) {
    int x = corner & 0xFFFF;
    for (int index = 0; index < shelves.size(); index++) {
      Shelf shelf = shelves.get(index);
      if (shelf.y == corner >>> 16) {
        shelf.columns.clear(x, x + width);
        shelf.tooWide = Integer.MAX_VALUE;
        if (shelf.columns.isEmpty()) {
          shelves.remove(index);
        }
        return;
      }
    }
  }

  private int gapIn(Shelf shelf, int width) {
    int x = shelf.columns.nextClearBit(0);
    while (x + width <= side) {
      int end = shelf.columns.nextSetBit(x);
      if (end < 0 || end - x >= width) {
        return x;
      }
      x = shelf.columns.nextClearBit(end);
    }
    shelf.tooWide = width;
    return FULL;
  }

  private @Nullable Shelf newShelf(int height) {
    int y = 0;
    for (int index = 0; index <= shelves.size(); index++) {
      Shelf below = index < shelves.size() ? shelves.get(index) : null;
      int room = (below == null ? side : below.y) - y;
      if (height <= room) {
        // Rounding up lets pictures of nearly equal height, such as letters, share a row.
        Shelf shelf = new Shelf(y, Math.min((height + 7) & ~7, room));
        shelves.add(index, shelf);
        return shelf;
      }
      y = below == null ? side : below.y + below.height;
    }
    return null;
  }
}
