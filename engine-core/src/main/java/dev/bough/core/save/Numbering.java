package dev.bough.core.save;

import com.artemis.Component;
import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.IdentityList;
import dev.bough.core.internal.IntColumn;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that a save has given to objects, in order. Living nodes are found by id, and the
 * components that know their node just after it, which is far quicker than by identity.
 */
final class Numbering {
  static final int NONE = IdentityList.NONE;

  private final IdentityList numbered;
  private @Nullable Scene scene;

  /** One more than the number of each node. */
  private final IntColumn byId = new IntColumn();

  private int latestNode = Hierarchy.NONE;

  Numbering(int nodes) {
    numbered = new IdentityList(3 * nodes, 0);
  }

  /**
   * Gives an object the next number, unless it has one. The scene must come before its nodes.
   *
   * @return the number that it had, or {@link #NONE}
   */
  int add(Object object) {
    if (object instanceof Node node && isOfTheScene(node)) {
      int known = byId.get(node.id()) - 1;
      if (known == NONE) {
        numbered.append(node);
        byId.set(node.id(), numbered.objects().size());
        latestNode = node.id();
      }
      return known;
    }
    if (object instanceof SceneComponent part && part.isAttached() && isOfTheScene(part.node())) {
      return addPart(part);
    }
    scene = scene == null && object instanceof Scene first ? first : scene;
    return numbered.addIfAbsent(object);
  }

  private int addPart(SceneComponent part) {
    List<Object> objects = numbered.objects();
    int id = part.nodeId();
    int next = byId.get(id);
    for (; next > 0 && next < objects.size() && objects.get(next) instanceof Component; next++) {
      if (objects.get(next) == part) {
        return next;
      }
    }
    if (id != latestNode || next < objects.size()) {
      return numbered.addIfAbsent(part); // One that a view added, which a field refers to.
    }
    numbered.append(part);
    return NONE;
  }

  private boolean isOfTheScene(Node node) {
    return node.isAlive() && node.scene() == scene;
  }
}
