package dev.bough.render.map;

import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadStream;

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

  /** Whether the quads are on more than one texture. */
  boolean mixed;

  /** Sends the lines from one to another, counted within this chunk. */
  void send(QuadStream stream, int firstLine, int lastLine) {
    int from = starts[firstLine];
    int to = starts[lastLine + 1];
    if (mixed) {
      for (int quad = from; quad < to; quad++) {
        stream.add(quads, quad * Quad.INTS);
      }
    } else if (to > from) {
      stream.add(quads, from * Quad.INTS, to - from, quads[Quad.STYLE]);
    }
  }
}
