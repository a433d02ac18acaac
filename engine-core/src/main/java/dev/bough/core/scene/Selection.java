package dev.bough.core.scene;

import dev.bough.core.internal.Rows;
import java.util.List;

/** Keeps a dense list of the nodes that match a pattern, as of the last sync point. */
final class Selection {
  private static final int NO_MATCH = 0;
  private static final int REMEMBERED_BITS = 5;

  final Pattern pattern;
  final Rows rows;

  /** This list's index modulo 32, as a bit. */
  final int bit;

  // Recent signatures, and how each matched.
  private final long[] signatures = new long[1 << REMEMBERED_BITS];
  private final int[] matches = new int[1 << REMEMBERED_BITS];

  Selection(Pattern pattern, Rows rows, int index) {
    bit = 1 << index;
    this.pattern = pattern;
    this.rows = rows;
  }

  /** Adds, updates or drops the node's row. Rows can move, so no pass may be under way. */
  void admit(Node node) {
    int match = match(node);
    if (match != NO_MATCH) {
      node.listBits |= bit;
      write(rows.place(node.id(), node.order()), node, match);
    } else if ((node.listBits & bit) != 0) {
      rows.drop(node.id());
    }
  }

  /** Updates or drops the row of a node that lost a component. Safe during a pass. */
  void review(Node node) {
    int row = rows.rowOf(node.id());
    int match = row < 0 ? NO_MATCH : match(node);
    if (match != NO_MATCH) {
      write(row, node, match);
    } else if (row >= 0) {
      rows.drop(node.id());
    }
  }

  boolean matches(Node node) {
    return match(node) != NO_MATCH;
  }

  /** Returns a byte for each column: one more than the index of its part, or 0 if there is none. */
  private int match(Node node) {
    long signature = Signature.ofFirst(node.signature, node.settled);
    int slot = (int) ((signature * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - REMEMBERED_BITS));
    if (signatures[slot] == signature) {
      return matches[slot];
    }
    int match = search(node);
    if (Signature.isExact(signature)) {
      signatures[slot] = signature;
      matches[slot] = match;
    }
    return match;
  }

  private int search(Node node) {
    int match = 0;
    for (int i = 0; i < pattern.columns().size(); i++) {
      int index = node.indexOf(pattern.columns().get(i), node.settled, pattern.exact());
      if (index < 0 && i < pattern.needed()) {
        return NO_MATCH;
      }
      match |= (index + 1) << (Byte.SIZE * i);
    }
    return countHeld(node, pattern.with()) == pattern.with().size()
            && countHeld(node, pattern.without()) == 0
        ? match
        : NO_MATCH;
  }

  private static int countHeld(Node node, List<Class<?>> types) {
    int held = 0;
    for (int i = 0; i < types.size(); i++) {
      held += node.indexOf(types.get(i), node.settled, false) >= 0 ? 1 : 0;
    }
    return held;
  }

  private void write(int row, Node node, int match) {
    for (int i = 0, rest = match; i < rows.width(); i++, rest >>>= Byte.SIZE) {
      rows.set(row, i, (rest & 0xFF) == 0 ? null : node.part((rest & 0xFF) - 1));
    }
  }
}
