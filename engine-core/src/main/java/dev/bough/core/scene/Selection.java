package dev.bough.core.scene;

import dev.bough.core.internal.Rows;

/** Keeps a dense list of the nodes that match a pattern, as of the last sync point. */
final class Selection {
  final Pattern pattern;
  final Rows rows;

  /** This list's index modulo 32, as a bit. */
  final int bit;

  private final Class<?>[] columns;
  private final Class<?>[] with;
  private final Class<?>[] without;

  /** Which of the last node's parts matched each column, or -1. */
  private final int[] found;

  Selection(Pattern pattern, Rows rows, int index) {
    bit = 1 << index;
    this.pattern = pattern;
    this.rows = rows;
    columns = pattern.columns().toArray(Class<?>[]::new);
    with = pattern.with().toArray(Class<?>[]::new);
    without = pattern.without().toArray(Class<?>[]::new);
    found = new int[columns.length];
  }

  /** Adds, updates or drops the node's row. Rows can move, so no pass may be under way. */
  void admit(Node node) {
    if (matches(node)) {
      node.listBits |= bit;
      write(rows.place(node.id(), node.order()), node);
    } else if ((node.listBits & bit) != 0) {
      rows.drop(node.id());
    }
  }

  /** Updates or drops the row of a node that lost a component. Safe during a pass. */
  void review(Node node) {
    int row = rows.rowOf(node.id());
    if (row >= 0 && matches(node)) {
      write(row, node);
    } else {
      rows.drop(node.id());
    }
  }

  boolean matches(Node node) {
    for (int i = 0; i < columns.length; i++) {
      found[i] = node.indexOf(columns[i], node.settled, pattern.exact());
      if (found[i] < 0 && i < pattern.needed()) {
        return false;
      }
    }
    for (Class<?> type : with) {
      if (node.indexOf(type, node.settled, false) < 0) {
        return false;
      }
    }
    for (Class<?> type : without) {
      if (node.indexOf(type, node.settled, false) >= 0) {
        return false;
      }
    }
    return true;
  }

  private void write(int row, Node node) {
    for (int i = 0; i < found.length; i++) {
      rows.set(row, i, found[i] < 0 ? null : node.part(found[i]));
    }
  }
}
