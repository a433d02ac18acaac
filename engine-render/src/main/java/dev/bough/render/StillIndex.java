package dev.bough.render;

import dev.bough.core.internal.ColumnArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is near a camera without reading the quads of still things elsewhere.
 *
 * <p>Each block of neighbouring ids is filed on its own, in {@link Bands} along x and along y. A
 * change only takes an id off the file. A few blocks are inspected each frame, and filed afresh if
 * many in them have come to rest, so no frame pays for more than those few.
 */
final class StillIndex {
  private static final int MOST_INSPECTED_PER_FRAME = 4;

  /** However few blocks there are, each waits so many frames for its turn. */
  private static final int LEAST_ROUND = 32;

  private static final int LEAST_TO_FILE = 256;

  /** While no camera moves, the file is not read, and a block is left until it is half loose. */
  private static final int LEAST_TO_REFILE_UNREAD = Bands.WORDS * Long.SIZE / 2;

  private final VisualTable table;
  private final Bands.Filer filer = new Bands.Filer();
  private final long[] still = new long[Bands.WORDS];
  private final long[] inColumns = new long[Bands.WORDS];
  private final long[] inRows = new long[Bands.WORDS];
  private final List<@Nullable Block> blocks = new ArrayList<>();
  private long[] filed = {};

  /** Those that changed since their block was last inspected. */
  private long[] stirred = {};

  private final ColumnArrays arrays = new ColumnArrays(this, StillIndex.class);
  private int next;
  private long framesUnread;

  private record Block(Bands columns, Bands rows) {}

  StillIndex(VisualTable table) {
    this.table = table;
  }

  /** Catches up with the table's size. */
  void grow() {
    arrays.reach(table.words() - 1);
    while (blocks.size() * Bands.WORDS < table.words()) {
      blocks.add(null);
    }
  }

  /** Notes that some of 64 ids have changed. Threads may share out words. */
  void stir(int word, long ids) {
    filed[word] &= ~ids;
    stirred[word] |= ids;
  }

  /**
   * Adds to a set, in the blocks whose share is due, those listed and all that are shown and may
   * touch a scope's rectangle.
   */
  void findNear(Scope scope, long[] listed, long[] found) {
    framesUnread = 0;
    for (int index = 0; index < blocks.size(); index++) {
      if (!scope.isDue(index)) {
        continue;
      }
      Block block = blocks.get(index);
      Arrays.fill(inColumns, 0);
      Arrays.fill(inRows, 0);
      if (block != null && block.columns.find(scope.x, scope.reachX, inColumns)) {
        var unused = block.rows.find(scope.y, scope.reachY, inRows);
      }
      for (int i = 0, word = index * Bands.WORDS, count = wordsIn(index); i < count; i++, word++) {
        long near = ~filed[word] | (inColumns[i] & inRows[i]);
        found[word] |= listed[word] | (table.shown[word] & near);
      }
    }
  }

  /** Does a frame's share of filing, leaving out a set whose quads are out of date. */
  void tidy(long[] unposed) {
    int round = Math.max(LEAST_ROUND, (blocks.size() - 1) / MOST_INSPECTED_PER_FRAME + 1);
    for (int block = next; block < blocks.size(); block += round) {
      boolean wanted = framesUnread < round || blocks.get(block) == null;
      inspect(block, unposed, wanted ? LEAST_TO_FILE : LEAST_TO_REFILE_UNREAD);
    }
    next = next + 1 < round ? next + 1 : 0;
    framesUnread++;
  }

  private void inspect(int block, long[] unposed, int leastToFile) {
    int first = block * Bands.WORDS;
    int loose = 0;
    Arrays.fill(still, 0);
    for (int i = 0; i < wordsIn(block); i++) {
      still[i] = table.shown[first + i] & ~stirred[first + i] & ~unposed[first + i];
      stirred[first + i] = 0;
      loose += Long.bitCount(still[i] & ~filed[first + i]);
    }
    if (loose >= leastToFile) {
      Block bands = blocks.get(block);
      if (bands == null) {
        bands = new Block(new Bands(0), new Bands(1));
        blocks.set(block, bands);
      }
      filer.gather(table, first << 6, still);
      filer.file(bands.columns);
      filer.file(bands.rows);
      System.arraycopy(still, 0, filed, first, wordsIn(block));
    }
  }

  private int wordsIn(int block) {
    return Math.min(Bands.WORDS, table.words() - block * Bands.WORDS);
  }
}
