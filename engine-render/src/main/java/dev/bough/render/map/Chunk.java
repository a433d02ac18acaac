package dev.bough.render.map;

import dev.bough.render.internal.quad.KeptQuads;
import dev.bough.render.internal.quad.Quad;

/** The ready quads of a square of places and lines, in the order in which they are drawn. */
final class Chunk {
  static final int SHIFT = 4;
  static final int SIDE = 1 << SHIFT;

  final int[] quads = new int[SIDE * SIDE * Quad.INTS];

  /** The first quad of each line, and then the count. */
  final int[] starts = new int[SIDE + 1];

  /** For each animated tile, where its quad starts and its cell's value. */
  int[] animated = new int[0];

  int animatedInts;
  long nextFrame;

  int across;
  int down;
  boolean built;

  /**
   * Whether a tile covers more than its cell, so that the order among neighbouring chunks matters.
   */
  boolean overlaps;

  /** Whether the quads differ in texture or filter. */
  boolean mixed;

  /** Adds the lines from one to another, counted within this chunk. */
  void addTo(KeptQuads list, int firstLine, int lastLine) {
    int from = starts[firstLine];
    int to = starts[lastLine + 1];
    if (mixed) {
      for (int quad = from; quad < to; quad++) {
        list.add(quads, quad * Quad.INTS, 1, quads[quad * Quad.INTS + Quad.STYLE]);
      }
    } else if (to > from) {
      list.add(quads, from * Quad.INTS, to - from, quads[Quad.STYLE]);
    }
  }
}
