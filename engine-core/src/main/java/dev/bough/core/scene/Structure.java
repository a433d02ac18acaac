package dev.bough.core.scene;

import static dev.bough.core.internal.Hierarchy.NONE;

import com.artemis.Component;
import com.artemis.PooledComponent;
import dev.bough.core.internal.Hierarchy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tree of a simulation and which components its nodes have, depth-first, with a row for each
 * node. Once filled it never changes, so snapshots share one until the scene is next edited.
 */
final class Structure {
  int size;
  final Node[] nodes;

  /** The row of each node's parent, or -1. */
  final int[] parents;

  final String[] names;
  final long[] orders;
  final @Nullable Transform[] transforms;

  /** The components, node by node, apart from Transforms and those that a view added. */
  final List<Component> parts;

  private final int[] partEnds;

  Structure(int mostRows) {
    nodes = new Node[mostRows];
    parents = new int[mostRows];
    names = new String[mostRows];
    orders = new long[mostRows];
    transforms = new Transform[mostRows];
    parts = new ArrayList<>(mostRows);
    partEnds = new int[mostRows];
  }

  static Structure of(Scene scene) {
    Hierarchy tree = scene.nodes.hierarchy;
    Structure structure = new Structure(scene.size());
    for (int id = tree.firstIn(NONE); id != NONE; ) {
      Node node = scene.nodes.get(id);
      if (node.isViewOnly()) {
        id = tree.followingSubtree(id, NONE);
      } else {
        structure.add(node, structure.rowOfOpen(tree.parent(id)));
        id = tree.following(id, NONE);
      }
    }
    return structure;
  }

  /** Returns whether a node's component is one of those that {@link #parts} holds. */
  static boolean isPart(Node node, Component component) {
    return !(component instanceof Transform) && !node.isViewPart(component);
  }

  /** Ends a row, which has the parts that were added since the row before. */
  void addRow(Node node, int parent, long order, @Nullable Transform transform) {
    nodes[size] = node;
    parents[size] = parent;
    names[size] = node.name;
    orders[size] = order;
    transforms[size] = transform;
    partEnds[size++] = parts.size();
  }

  /** Returns the index of a row's first part, or for the row after the last the number of parts. */
  int firstPart(int row) {
    return row == 0 ? 0 : partEnds[row - 1];
  }

  /** Finds the latest row's node or one of its ancestors. */
  private int rowOfOpen(int id) {
    int row = size - 1;
    while (row != NONE && nodes[row].id() != id) {
      row = parents[row];
    }
    return row;
  }

  private void add(Node node, int parent) {
    Transform transform = null;
    for (int i = 0; i < node.count; i++) {
      Component part = node.part(i);
      if (part instanceof PooledComponent) {
        throw new IllegalStateException(
            "The "
                + Names.of(part.getClass())
                + " on "
                + node
                + " could not be brought back, because Artemis pools it. Have it extend Component.");
      }
      if (isPart(node, part)) {
        parts.add(part);
      } else if (part instanceof Transform own) {
        transform = own;
      }
    }
    addRow(node, parent, node.order, transform);
  }
}
