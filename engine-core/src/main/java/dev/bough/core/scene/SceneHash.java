package dev.bough.core.scene;

import static dev.bough.core.internal.Hierarchy.NONE;

import com.artemis.Component;
import dev.bough.core.internal.Hierarchy;
import dev.bough.core.state.StateHash;
import dev.bough.core.state.ViewOnly;
import dev.bough.core.state.Wiring;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hashes all of a scene that later ticks depend on. */
final class SceneHash {
  private SceneHash() {}

  static long of(Scene scene) {
    StateHash hash = new StateHash(SceneHash::asReference);
    hash.putLong(scene.ticks());
    hash.putObject(scene.random());
    hash.putLong(scene.nodes.lastGeneration());
    float[] pose = new float[Poses.STRIDE];
    Hierarchy tree = scene.nodes.hierarchy;
    for (Node node : scene.nodes.inOrder(node -> !node.isViewOnly())) {
      hash.putObject(node);
      hash.putString(node.name());
      hash.putObject(node.parent());
      int sibling = tree.nextSibling(node.id());
      while (sibling != NONE && scene.nodes.get(sibling).isViewOnly()) {
        sibling = tree.nextSibling(sibling);
      }
      hash.putObject(sibling == NONE ? null : scene.nodes.get(sibling));
      scene.poses().copyOut(node.id(), pose, 0); // Whether a view added a Transform makes no odds.
      hash.putFloats(pose, pose.length);
      for (Component component : node.components()) {
        if (!(component instanceof ViewOnly || component instanceof Transform)) {
          hash.putString(component.getClass().getName());
          hash.putContents(component instanceof Columns ? "" : component);
        }
      }
    }
    scene.tables.inUse().forEach(hash::putContents);
    scene.fixedSystems().stateful().forEach(hash::putContents);
    return hash.value();
  }

  /** What the scene hashes in its own right counts only as a reference when a field holds it. */
  private static @Nullable Object asReference(Object value) {
    if (value instanceof Node node) {
      return node.isViewOnly() ? null : node.generation();
    }
    if (value instanceof SceneComponent component && component.isAttached()) {
      Node node = component.node();
      return node.isViewOnly() ? null : List.of(node.generation(), component.getClass().getName());
    }
    if (value instanceof Wiring) {
      return "";
    }
    return value;
  }
}
