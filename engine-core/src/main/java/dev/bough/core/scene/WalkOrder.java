package dev.bough.core.scene;

import static dev.bough.core.internal.Hierarchy.NONE;

import dev.bough.core.internal.Hierarchy;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Gives nodes their {@linkplain Node#order places in walks}, parents before children. */
final class WalkOrder {
  private final Scene scene;
  private final List<Node> reparented = new ArrayList<>();
  private final BitSet misplaced = new BitSet();
  private long last;

  WalkOrder(Scene scene) {
    this.scene = scene;
  }

  /** Returns the first of some places that no node has had. */
  long reserve(int count) {
    last += count;
    return last - count + 1;
  }

  /** Has a subtree move to the end at the next sync point. */
  void moveToEnd(Node root) {
    reparented.add(root);
  }

  /**
   * Moves reparented subtrees to the end of the walk order. Marking them all first means that each
   * node moves once, however many of its ancestors were reparented.
   */
  void settle() {
    Hierarchy hierarchy = scene.nodes.hierarchy;
    for (int i = 0; i < reparented.size(); i++) {
      int root = reparented.get(i).id();
      for (int id = reparented.get(i).isAlive() ? root : NONE; id != NONE; ) {
        boolean marked = misplaced.get(id);
        misplaced.set(id);
        id = marked ? hierarchy.followingSubtree(id, root) : hierarchy.following(id, root);
      }
    }
    for (int i = 0; i < reparented.size(); i++) {
      int root = reparented.get(i).id();
      int parent = hierarchy.parent(root);
      if (misplaced.get(root) && (parent == NONE || !misplaced.get(parent))) {
        for (int id = root; id != NONE; id = hierarchy.following(id, root)) {
          misplaced.clear(id);
          Node node = scene.nodes.peek(id);
          node.order = ++last;
          scene.poses().touched(id);
          scene.syncPoint.changed(node, node.listBits);
        }
      }
    }
    reparented.clear();
  }
}
