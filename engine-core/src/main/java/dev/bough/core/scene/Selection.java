package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.internal.Rows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keeps a dense list of the nodes that match a pattern, as of the last sync point. */
final class Selection {
  final Pattern pattern;
  final Rows rows;

  /** The sync point's count of settled nodes when it last offered one to this list. */
  long lastOffer;

  private final int bit;
  private final Class<?>[] columns;
  private final Class<?>[] with;
  private final Class<?>[] without;
  private final @Nullable Object[] found;

  Selection(Pattern pattern, Rows rows, int index) {
    bit = 1 << index;
    this.pattern = pattern;
    this.rows = rows;
    columns = pattern.columns().toArray(Class<?>[]::new);
    with = pattern.with().toArray(Class<?>[]::new);
    without = pattern.without().toArray(Class<?>[]::new);
    found = new Object[columns.length];
  }

  /** Adds, updates or drops the node's row. Rows can move, so no pass may be under way. */
  void admit(Node node) {
    if (matches(node)) {
      node.listBits |= bit;
      rows.put(node.id(), node.order(), found);
    } else {
      rows.drop(node.id());
    }
  }

  /** Updates or drops the row of a node that lost a component. Safe during a pass. */
  void review(Node node) {
    int row = rows.rowOf(node.id());
    if (row >= 0 && matches(node)) {
      rows.set(row, found);
    } else {
      rows.drop(node.id());
      Arrays.fill(found, null);
    }
  }

  boolean matches(Node node) {
    for (int i = 0; i < columns.length; i++) {
      found[i] = part(node, columns[i]);
      if (found[i] == null && i < pattern.needed()) {
        return false;
      }
    }
    for (Class<?> type : with) {
      if (part(node, type) == null) {
        return false;
      }
    }
    for (Class<?> type : without) {
      if (part(node, type) != null) {
        return false;
      }
    }
    return true;
  }

  private @Nullable Component part(Node node, Class<?> type) {
    int index = node.indexOf(type, node.settled);
    return index < 0 || (pattern.exact() && node.part(index).getClass() != type)
        ? null
        : node.part(index);
  }
}
