package dev.bough.render.internal.quad;

import java.util.ArrayList;
import java.util.List;

/** Hands out rectangles of one square page, in rows of like height. */
public final class Shelves {
  /** What {@link #take} returns when there is no room. */
  public static final int FULL = -1;

  private final int side;
  private final List<Shelf> shelves = new ArrayList<>();
  private int top;
  private int taken;

  private static final class Shelf {
    int y;
    int height;
    int used;
  }

  /** Starts with an empty page. */
  public Shelves(int side) {
    this.side = side;
  }

  /** Returns the top left of a free rectangle as x | y << 16, or {@link #FULL}. */
  public int take(int width, int height) {
    Shelf best = null;
    for (Shelf shelf : shelves) {
      boolean fits = height <= shelf.height && width <= side - shelf.used;
      if (fits && (best == null || shelf.height < best.height)) {
        best = shelf;
      }
    }
    if ((best == null || best.height > 2 * height) && height <= side - top) {
      best = new Shelf();
      best.y = top;
      // Rounding up lets pictures of nearly equal height, such as letters, share a row.
      best.height = Math.min((height + 7) & ~7, side - top);
      top += best.height;
      shelves.add(best);
    }
    if (best == null) {
      return FULL;
    }
    taken++;
    best.used += width;
    return (best.used - width) | best.y << 16;
  }

  /** Notes that a rectangle is no longer used. The space comes back when none is. */
  void release() {
    if (--taken == 0) {
      shelves.clear();
      top = 0;
    }
  }
}
