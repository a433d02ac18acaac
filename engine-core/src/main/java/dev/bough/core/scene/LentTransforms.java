package dev.bough.core.scene;

import dev.bough.core.internal.Rows;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of the simulation that have a Transform only because a view needed one. A fixed system
 * that comes upon one would not do so headless, so the first time is logged. It cannot be hidden
 * instead: nothing tells a view's later calls of {@link Node#transform} from the model's.
 */
final class LentTransforms {
  /** Nodes come in kinds, so a few stand for all. */
  private static final int MOST_WATCHED = 16;

  private final List<Node> watched = new ArrayList<>();
  private boolean hasWarned;

  void add(Node node) {
    if (!node.isViewOnly() && !hasWarned) {
      watched.removeIf(old -> !isUnplaced(old));
      if (watched.size() < MOST_WATCHED) {
        watched.add(node);
        node.unseen = false;
      }
    }
  }

  boolean isEmpty() {
    return watched.isEmpty();
  }

  /** Checks a fixed system that is about to go through some rows or, for null, all Transforms. */
  void check(Object system, @Nullable Rows rows) {
    for (int i = 0; i < watched.size(); i++) {
      Node node = watched.get(i);
      if (isUnplaced(node) && (rows == null || rows.rowOf(node.id()) >= 0)) {
        hasWarned = true;
        watched.clear();
        System.getLogger("dev.bough.scene")
            .log(
                System.Logger.Level.WARNING,
                system
                    + " sees the Transform of "
                    + node
                    + ", which a view gave it, so the game may go differently with no view."
                    + " Place the node where it is spawned, with at(0, 0).");
      }
    }
  }

  private static boolean isUnplaced(Node node) {
    Transform pose = node.isAlive() ? node.find(Transform.class) : null;
    return pose != null && pose.x() == 0 && pose.y() == 0;
  }
}
