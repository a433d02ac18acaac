package dev.bough.core.save;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.Transform;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that a save has given to objects, in order. Living nodes and their Transforms are
 * kept by node id, because a large identity map makes the collector slow down every insertion.
 */
final class Numbering {
  static final int NONE = -1;

  private final IdentityHashMap<Object, Integer> others;
  private @Nullable Scene scene;

  /** One more than the number of each node, and then of its Transform. */
  private int[] byId = {};

  private int count;

  Numbering(int nodes) {
    others = new IdentityHashMap<>(nodes);
  }

  /** Gives an object the next number. The scene must have its number before its nodes. */
  void add(Object object) {
    int slot = slotOf(object);
    if (slot == NONE) {
      others.put(object, count++);
      scene = scene == null && object instanceof Scene first ? first : scene;
      return;
    }
    if (slot >= byId.length) {
      byId = Arrays.copyOf(byId, 2 * slot + 2);
    }
    byId[slot] = ++count;
  }

  int of(Object object) {
    int slot = slotOf(object);
    if (slot == NONE) {
      return others.getOrDefault(object, NONE);
    }
    return slot < byId.length ? byId[slot] - 1 : NONE;
  }

  private int slotOf(Object object) {
    if (object instanceof Node node && node.isAlive() && node.scene() == scene) {
      return 2 * node.id();
    }
    if (object instanceof Transform pose && pose.isAttached() && pose.node().scene() == scene) {
      return 2 * pose.nodeId() + 1;
    }
    return NONE;
  }
}
