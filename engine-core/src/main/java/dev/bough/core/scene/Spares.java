package dev.bough.core.scene;

import com.artemis.Component;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the objects of nodes that were spawned in bulk, for later ones. It takes only those that no
 * game code can have had, so a kept node or component never comes to stand for another.
 */
final class Spares {
  private final Scene scene;

  /** The {@linkplain Selection#bit bits} of the lists that hand components to game code. */
  private int openLists;

  Spares(Scene scene) {
    this.scene = scene;
  }

  /** Notes that game code may keep the members of a list. */
  void opened(Selection list) {
    openLists |= list.bit;
  }

  /** Returns a component of exactly a class that is on no node, if there is one. */
  <T extends SceneComponent> @Nullable T take(Class<T> type) {
    scene.activity.claimThread();
    return type.cast(scene.types.of(type).spares.poll());
  }

  /** Takes a despawned node's components, and returns whether its own object is spare too. */
  boolean collect(Node node) {
    if (!node.unseen || (node.listBits & openLists) != 0 || node.extras != null) {
      if (node.lastParent != null) {
        node.lastParent.unseen = false;
      }
      return false;
    }
    for (int i = node.count - 1; i >= 0; i--) {
      Component part = node.part(i);
      if (part instanceof SceneComponent own) {
        scene.parts.remove(node, i);
        own.detach(null);
        scene.types.of(own).spares.push(own);
      } else {
        node.count--; // A table stays in its slot, which spares the next node a write barrier.
      }
    }
    return true;
  }
}
