package dev.bough.core.scene;

import static dev.bough.core.internal.Hierarchy.NONE;

import com.artemis.Component;
import dev.bough.core.internal.ClassCache;
import dev.bough.core.internal.Hierarchy;
import dev.bough.core.state.StateHash;
import dev.bough.core.state.ViewOnly;
import dev.bough.core.state.Wiring;
import org.jspecify.annotations.Nullable;

/** Hashes all of a scene that later ticks depend on. */
final class SceneHash {
  private final ClassCache<Boolean> views = new ClassCache<>(ViewOnly.class::isAssignableFrom);
  private final ClassCache<Boolean> wiring = new ClassCache<>(Wiring.class::isAssignableFrom);
  private final StateHash hash = new StateHash(this::putAsReference);

  private SceneHash() {}

  static long of(Scene scene) {
    return new SceneHash().take(scene);
  }

  private long take(Scene scene) {
    hash.putLong(scene.ticks());
    hash.putObject(scene.random());
    hash.putLong(scene.nodes.lastGeneration());
    float[] pose = new float[Poses.STRIDE];
    Hierarchy tree = scene.nodes.hierarchy;
    for (Node node : scene.nodes.peekInOrder(node -> !node.isViewOnly())) {
      putNode(node, hash);
      hash.putString(node.name());
      int parent = tree.parent(node.id());
      putNode(parent == NONE ? null : scene.nodes.peek(parent), hash);
      int sibling = tree.nextSibling(node.id());
      while (sibling != NONE && scene.nodes.peek(sibling).isViewOnly()) {
        sibling = tree.nextSibling(sibling);
      }
      putNode(sibling == NONE ? null : scene.nodes.peek(sibling), hash);
      scene.poses().copyOut(node.id(), pose, 0); // Whether a view added a Transform makes no odds.
      hash.putFloats(pose, pose.length);
      for (int i = 0; i < node.count; i++) {
        Component component = node.part(i);
        if (component instanceof Transform || views.of(component)) {
          continue;
        }
        if (component instanceof Columns) {
          hash.putClassOf(component);
        } else {
          hash.putContents(component);
        }
      }
    }
    scene.tables.inUse().forEach(hash::putContents);
    scene.fixedSystems().stateful().forEach(hash::putContents);
    return hash.value();
  }

  private static void putNode(@Nullable Node node, StateHash hash) {
    if (node == null || node.isViewOnly()) {
      hash.putObject(null);
    } else {
      hash.putLong(node.generation());
    }
  }

  /** What the scene hashes in its own right counts only as a reference when a field holds it. */
  private boolean putAsReference(Object value, StateHash out) {
    if (value instanceof Node node) {
      putNode(node, out);
    } else if (value instanceof SceneComponent component && component.isAttached()) {
      putNode(component.node(), out);
      if (!component.node().isViewOnly()) {
        out.putClassOf(component);
      }
    } else if (wiring.of(value)) {
      out.putString("");
    } else {
      return false;
    }
    return true;
  }
}
