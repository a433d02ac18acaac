package dev.bough.core.scene;

import dev.bough.core.internal.Rows;

/**
 * The code that {@link QueryLoop} copies. A copy only ever sees one action of one shape, so the JIT
 * compiles a single branch, with the action inlined.
 */
@SuppressWarnings({"unchecked", "rawtypes", "NullAway"}) // The pattern fixed the columns' types.
final class QueryLoopTemplate extends QueryLoop {
  @Override
  void run(Scene scene, Rows rows, int from, int to, Shape shape, Object action) {
    Object[] a = rows.column(0);
    Object[] b = rows.column(Math.min(1, rows.width() - 1));
    Object[] c = rows.column(rows.width() - 1);
    int row = from;
    try {
      if (rows.isDense()) {
        for (; row < to; row++) {
          visit(scene.nodes, rows, row, a, b, c, shape, action);
        }
        return;
      }
      for (int word = from >>> 6; word << 6 < to; word++) {
        for (long rest = rows.filledAmong(word, from, to); rest != 0; rest &= rest - 1) {
          row = (word << 6) + Long.numberOfTrailingZeros(rest);
          visit(scene.nodes, rows, row, a, b, c, shape, action);
        }
      }
    } catch (RuntimeException e) {
      throw SceneException.wrap(
          scene.activity.culprit("A query"), scene.nodes.get(rows.id(row)), e);
    }
  }

  private static void visit(
      NodeTable nodes,
      Rows rows,
      int row,
      Object[] a,
      Object[] b,
      Object[] c,
      Shape shape,
      Object action) {
    Object first = a[row];
    if (first == null) {
      return;
    }
    if (shape == Shape.ONE) {
      ((Query1.Action) action).accept(first);
    } else if (shape == Shape.TWO) {
      ((Query2.Action) action).accept(first, b[row]);
    } else if (shape == Shape.THREE) {
      ((Query3.Action) action).accept(first, b[row], c[row]);
    } else if (shape == Shape.NODE_AND_ONE) {
      ((Query1.NodeAction) action).accept(nodes.get(rows.id(row)), first);
    } else if (shape == Shape.NODE_AND_TWO) {
      ((Query2.NodeAction) action).accept(nodes.get(rows.id(row)), first, b[row]);
    } else {
      ((Query3.NodeAction) action).accept(nodes.get(rows.id(row)), first, b[row], c[row]);
    }
  }
}
