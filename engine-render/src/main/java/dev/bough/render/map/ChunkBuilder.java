package dev.bough.render.map;

import dev.bough.core.map.Gid;
import dev.bough.core.map.Grid;
import dev.bough.core.map.Palette;
import dev.bough.core.map.Tile;
import dev.bough.core.map.level.Tiles;
import dev.bough.render.internal.quad.Quad;
import java.util.Arrays;
import org.joml.Matrix3x2f;

/** Fills chunks with the quads of a layer's cells. */
final class ChunkBuilder {
  // A small table of the values met lately. Each entry is the quad of a tile at the origin.
  private static final int SLOTS = 1024;
  private static final int ENTRY = Quad.INTS + 2;
  private static final int GID = Quad.INTS;
  private static final int TRAITS = Quad.INTS + 1;
  private static final int OVERLAPS = 1;
  private static final int ANIMATED = 2;

  private final MapView view;
  private final Tiles tiles;
  private final Grid grid;
  private final Palette palette;
  private final CellOrder order;
  private final int[] entries = new int[SLOTS * ENTRY];
  private final int[] line = new int[Chunk.SIDE];
  private final Matrix3x2f placement = new Matrix3x2f();
  private final float[] pose = new float[6];

  ChunkBuilder(MapView view, Tiles tiles, CellOrder order) {
    this.view = view;
    this.tiles = tiles;
    this.order = order;
    grid = tiles.grid();
    palette = tiles.palette();
  }

  /** Forgets all that depends on the tint and on where the screen keeps pictures. */
  void reset() {
    Arrays.fill(entries, 0);
  }

  void build(Chunk chunk, int across, int down) {
    chunk.across = across;
    chunk.down = down;
    chunk.animatedInts = 0;
    int traits = 0;
    for (int i = 0; i < Chunk.SIDE; i++) {
      traits |= buildLine(chunk, i, across << Chunk.SHIFT, (down << Chunk.SHIFT) + i);
    }
    chunk.overlaps = (traits & OVERLAPS) != 0;
    chunk.built = true;
    animate(chunk);
  }

  /** Shows the current frame of each animated tile. */
  void animate(Chunk chunk) {
    chunk.nextFrame = Long.MAX_VALUE;
    for (int i = 0; i < chunk.animatedInts; i += 2) {
      int at = chunk.animated[i];
      if (i > 0 && chunk.animated[i + 1] == chunk.animated[i - 1]) {
        System.arraycopy(
            chunk.quads,
            chunk.animated[i - 2] + Quad.FILL,
            chunk.quads,
            at + Quad.FILL,
            Quad.INTS - Quad.FILL);
      } else {
        chunk.nextFrame =
            Math.min(chunk.nextFrame, fill(chunk.quads, at, tileOf(chunk.animated[i + 1])));
      }
    }
    int differing = 0;
    for (int at = Quad.STYLE, end = chunk.starts[Chunk.SIDE] * Quad.INTS;
        at < end;
        at += Quad.INTS) {
      differing |= chunk.quads[at] ^ chunk.quads[Quad.STYLE];
    }
    chunk.mixed = differing >>> Byte.SIZE != 0; // The low byte is the page, which needs no new run.
  }

  private int buildLine(Chunk chunk, int index, int firstPlace, int lineNumber) {
    int column = order.column(firstPlace, lineNumber);
    int row = order.row(firstPlace, lineNumber);
    int nextColumn = order.column(firstPlace + 1, lineNumber);
    int nextRow = order.row(firstPlace + 1, lineNumber);
    if (order.followsRows()) {
      tiles.getRun(column, row, Chunk.SIDE, line);
    } else {
      for (int i = 0; i < Chunk.SIDE; i++) {
        line[i] = tiles.get(column + i * (nextColumn - column), row + i * (nextRow - row));
      }
    }
    float x = grid.anchorX(column, row);
    float y = -grid.anchorY(column, row);
    float stepX = grid.anchorX(nextColumn, nextRow) - x;
    float stepY = -grid.anchorY(nextColumn, nextRow) - y;
    int[] quads = chunk.quads;
    int at = chunk.starts[index] * Quad.INTS;
    int traits = 0;
    for (int i = 0; i < Chunk.SIDE; i++) {
      int gid = line[i];
      if (Gid.number(gid) != 0) {
        int entry = entryOf(gid);
        System.arraycopy(entries, entry, quads, at, Quad.INTS);
        quads[at + Quad.CENTRE] = plus(entries[entry + Quad.CENTRE], x + i * stepX);
        quads[at + Quad.CENTRE + 1] = plus(entries[entry + Quad.CENTRE + 1], y + i * stepY);
        traits |= entries[entry + TRAITS];
        if ((entries[entry + TRAITS] & ANIMATED) != 0) {
          noteAnimated(chunk, at, gid);
        }
        at += Quad.INTS;
      }
    }
    chunk.starts[index + 1] = at / Quad.INTS;
    return traits;
  }

  private int entryOf(int gid) {
    int entry = ((gid + 73 * (gid >>> 28)) & (SLOTS - 1)) * ENTRY;
    if (entries[entry + GID] != gid) {
      describe(entry, gid);
    }
    return entry;
  }

  private void describe(int entry, int gid) {
    Tile tile = tileOf(gid);
    fill(entries, entry, tile);
    TileQuads.pose(tile, tile.placeInCell(gid, grid, placement), pose);
    for (int i = 0; i < pose.length; i++) {
      entries[entry + i] = Float.floatToRawIntBits(pose[i]);
    }
    float reachX = Math.abs(pose[0]) + Math.abs(pose[2]);
    float reachY = Math.abs(pose[1]) + Math.abs(pose[3]);
    boolean inside =
        grid.orientation() == Grid.Orientation.ORTHOGONAL
            && pose[4] >= reachX
            && pose[5] >= reachY
            && pose[4] + reachX <= grid.tileWidth()
            && pose[5] + reachY <= grid.tileHeight();
    entries[entry + Quad.TINT] = view.rgba();
    entries[entry + TRAITS] = (inside ? 0 : OVERLAPS) | (tile.frames().isEmpty() ? 0 : ANIMATED);
    entries[entry + GID] = gid;
  }

  private long fill(int[] quads, int at, Tile tile) {
    return TileQuads.fill(quads, at, tile, view.isSmooth(tile.tileset().properties()), view.views);
  }

  private Tile tileOf(int gid) {
    return palette.tiles().get(palette.indexOf(gid));
  }

  private static void noteAnimated(Chunk chunk, int at, int gid) {
    if (chunk.animated.length == 0) {
      chunk.animated = new int[2 * Chunk.SIDE * Chunk.SIDE];
    }
    chunk.animated[chunk.animatedInts++] = at;
    chunk.animated[chunk.animatedInts++] = gid;
  }

  private static int plus(int bits, float offset) {
    return Float.floatToRawIntBits(Float.intBitsToFloat(bits) + offset);
  }
}
