package dev.bough.core.map;

import dev.bough.core.state.Constant;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;

/**
 * The {@linkplain Gid values} of a tile layer as its file has them, in square chunks. A chunk with
 * no tile takes no memory.
 */
public final class Cells implements MapLayer.Content, Stateful, Constant {
  private final ChunkTable chunks;
  private final CellRange range;
  private final long checksum;

  /** Takes over a table, which the caller must not change afterwards. */
  public Cells(ChunkTable chunks, CellRange range) {
    this.chunks = chunks;
    this.range = range;
    checksum = chunks.checksum();
  }

  /** Returns a cell's value, which is 0 where there is no tile and outside the layer. */
  public int get(int column, int row) {
    return chunks.get(column, row);
  }

  /** Returns the layer's size or, on an infinite map, the range of its chunks. */
  public CellRange range() {
    return range;
  }

  /** Returns a table to edit. It shares each chunk with this one until that is first changed. */
  public ChunkTable edit() {
    return chunks.fork();
  }

  @Override
  public void writeState(StateWriter out) {
    out.putLong(checksum);
  }
}
