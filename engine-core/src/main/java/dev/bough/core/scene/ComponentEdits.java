package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.internal.Failures;
import dev.bough.core.state.ViewOnly;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Adds components to nodes and takes them off, keeping the lists and Artemis in step. */
final class ComponentEdits {
  private final Scene scene;

  ComponentEdits(Scene scene) {
    this.scene = scene;
  }

  void add(Node node, Component component) {
    scene.activity.claimThread();
    if (!node.isAlive()) {
      throw node.despawned("add " + Names.of(component.getClass()) + " to");
    }
    ComponentType type = scene.types.of(component);
    int index = indexOf(node, type);
    if (index >= 0 && node.part(index) == component) {
      return;
    }
    boolean viewPart = type.viewOnly && scene.isViewAtWork(node) && !node.isViewOnly();
    if (node.isFrozen() && !viewPart && !(component instanceof Transform)) {
      if (component instanceof SceneComponent unwanted && !unwanted.isAttached()) {
        unwanted.detach(node);
      }
      return;
    }
    boolean wasUnplaced = viewPart && !node.hasTransform();
    put(node, type, component, index, null);
    if (wasUnplaced && node.hasTransform()) {
      scene.lent.add(node);
    }
    if (viewPart) {
      NodeExtras.of(node).addViewPart(component);
    }
  }

  /**
   * Gives a node a component that a snapshot has, while all other edits are being ignored. The
   * component cannot refuse: what it throws is added to the failures.
   */
  void putBack(Node node, Component component, Failures failures) {
    int index = exactIndex(node, component.getClass());
    if (index < 0 || node.part(index) != component) {
      put(node, scene.types.of(component), component, index, failures);
    }
  }

  private void put(
      Node node,
      ComponentType type,
      Component component,
      int sameClass,
      @Nullable Failures overruled) {
    int index = sameClass;
    if (index < 0 && node.count == Byte.MAX_VALUE) {
      throw new IllegalStateException(
          "Cannot add "
              + Names.of(component.getClass())
              + " to "
              + node
              + ": a node holds 127 components at most. Give some to a child.");
    }
    if (type.mapper != null) {
      scene.entities.artemis().checkAdd(node, type, component);
    }
    if (component instanceof Columns table) {
      if (!table.isIn(scene)) {
        throw new IllegalArgumentException(
            "Cannot add this "
                + Names.of(table.getClass())
                + " to "
                + node
                + ". Get its scene's own from scene.columns.");
      }
      if (node.isViewOnly() && !scene.isRestoring()) {
        throw new IllegalArgumentException(
            "Cannot add "
                + Names.of(table.getClass())
                + " to "
                + node
                + ": a view-only node can have no row in the simulation's columns. Use a plain component.");
      }
      table.added(node.id());
      node.hadVisitable = true;
    } else if (component instanceof SceneComponent visitable) {
      if (visitable.isAttached()) {
        throw new IllegalArgumentException(
            "Cannot add "
                + visitable
                + " to "
                + node
                + " as well: a component belongs to one node. Make a new one for each.");
      }
      if (component instanceof Transform) {
        if (visitable.wasEverAttached()) {
          throw new IllegalArgumentException(
              "Cannot add "
                  + visitable
                  + " to "
                  + node
                  + ": a Transform stays with its first node.");
        }
        placeAncestors(node);
      }
      visitable.attachTo(node, type, overruled);
      node.hadVisitable = true;
      index = indexOf(node, type);
    }
    if (index >= 0) {
      removeAt(node, index);
    }
    append(node, type, component);
  }

  /** Gives a node that a snapshot brings back the very Transform that it had. */
  void putTransformBack(Node node, Transform transform) {
    scene.activity.claimThread();
    placeAncestors(node);
    ComponentType type = scene.types.of(transform);
    transform.attachTo(node, type, null);
    node.hadVisitable = true;
    append(node, type, transform);
    if (node.extras != null) {
      node.extras.shelved = null;
    }
  }

  /** Takes off a Transform that a snapshot lacks, unless a view may be relying on it. */
  void shelveTransform(Node node) {
    if ((node.extras != null && node.extras.hasViewParts())
        || node.children().stream().anyMatch(Node::hasTransform)) {
      return;
    }
    Transform transform = node.transform();
    takeOff(node, exactIndex(node, Transform.class));
    scene.poses().remove(node.id());
    transform.release();
    NodeExtras.of(node).shelved = transform;
  }

  private void append(Node node, ComponentType type, Component component) {
    scene.parts.append(node, type, component);
    scene.nodes.restructured(node);
    scene.syncPoint.changed(node, type.listBits);
    if (type.mapper != null) {
      scene.entities.artemis().added(node, type, component);
    }
  }

  boolean remove(Node node, Class<?> type) {
    scene.activity.claimThread();
    if (!node.isAlive()) {
      throw node.despawned("remove " + Names.of(type) + " from");
    }
    int index = node.indexOf(type, node.count, false);
    if (index >= 0 && (!node.isFrozen() || node.part(index) instanceof ViewOnly)) {
      removeAt(node, index);
    }
    return index >= 0;
  }

  /** Takes a despawned node out of every list. It keeps its components, for listeners to read. */
  void withdraw(Node node) {
    scene.types.dropFromLists(node);
    for (int i = 0; node.hadVisitable && i < node.count; i++) {
      detach(node, node.part(i));
    }
  }

  private static int indexOf(Node node, ComponentType type) {
    return Signature.mayHave(node, type) ? exactIndex(node, type.javaClass) : -1;
  }

  static int exactIndex(Node node, Class<?> type) {
    return node.indexOf(type, node.count, true);
  }

  private void removeAt(Node node, int index) {
    Component component = node.part(index);
    if (component instanceof Transform) {
      throw new IllegalArgumentException(
          "Cannot remove the Transform of "
              + node
              + ": its other components and its children rely on it. Set its pose instead.");
    }
    takeOff(node, index);
  }

  private void takeOff(Node node, int index) {
    Component component = node.part(index);
    ComponentType type = scene.types.of(component);
    scene.parts.remove(node, index);
    scene.nodes.restructured(node);
    if (node.isViewPart(component)) {
      NodeExtras.of(node).removeViewPart(component);
    }
    if (index < node.announced) {
      node.announced--;
      scene.syncPoint.removed(node, component);
    }
    if (index < node.settled) {
      node.settled--;
      for (Selection selection : type.selections) {
        selection.review(node);
      }
      scene.syncPoint.changed(node, type.listBits);
    }
    detach(node, component);
    if (type.mapper != null) {
      scene.entities.artemis().removed(node, type);
    }
  }

  private void detach(Node node, Component component) {
    if (component instanceof SceneComponent visitable) {
      visitable.detach(node);
    } else if (component instanceof Columns table) {
      table.removed(node.id());
    }
  }

  /** Gives a Transform to each ancestor that lacks one, from the top down, without recursion. */
  private void placeAncestors(Node node) {
    Node parent = scene.nodes.peekParent(node);
    if (parent == null || parent.hasTransform()) {
      return;
    }
    ArrayDeque<Node> lacking = new ArrayDeque<>();
    for (Node at = parent; at != null && !at.hasTransform(); at = scene.nodes.peekParent(at)) {
      lacking.push(at);
    }
    lacking.forEach(Node::transform);
    if (node.isViewOnly()) {
      lacking.forEach(scene.lent::add);
    }
  }
}
