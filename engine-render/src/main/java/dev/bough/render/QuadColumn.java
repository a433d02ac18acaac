package dev.bough.render;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.render.internal.quad.Quad;

/** Quads side by side, in an array that is replaced when it grows. */
final class QuadColumn {
  int[] quads = new int[Quad.INTS];

  private final ColumnArrays arrays = new ColumnArrays(this, QuadColumn.class);

  /** Makes sure that there is a quad at a place. */
  void reach(int place) {
    arrays.reach(place);
  }
}
