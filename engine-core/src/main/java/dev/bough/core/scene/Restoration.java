package dev.bough.core.scene;

import static dev.bough.core.internal.Hierarchy.NONE;

import com.artemis.Component;
import dev.bough.core.internal.Failures;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Turns a scene back into a snapshot, with the fewest edits. Listeners hear of those edits, so that
 * views and indexes follow. Their effects on the simulation are in the snapshot already, so while
 * they run its structure is frozen, and its values are written again afterwards.
 */
final class Restoration {
  private final Scene scene;
  private final Snapshot snapshot;
  private final Structure structure;
  private final List<Node> strays = new ArrayList<>();
  private final Failures failures = new Failures();
  private boolean frozen;

  Restoration(Snapshot snapshot) {
    this.snapshot = snapshot;
    scene = snapshot.scene;
    structure = snapshot.structure;
  }

  /**
   * Returns whether listeners and hooks are running, whose edits to the simulation are to be
   * ignored.
   */
  boolean isFrozen() {
    return frozen;
  }

  /** Notes a node that a listener spawned, to be despawned before anybody hears of it. */
  void discardLater(Node stray) {
    strays.add(stray);
  }

  void discardStrays() {
    strays.forEach(Node::despawn);
    strays.clear();
  }

  /** Goes through with it whatever game code throws, and throws that at the end. */
  void run() {
    if (!scene.nodes.hasStructure(structure)) {
      placeNodes();
      removeLaterParts();
      despawnLaterNodes();
      frozen = true;
      addParts();
      writeValues();
      failures.run(scene::sync);
      removeLaterTransforms();
      failures.run(scene::sync);
      frozen = false;
      // A view can make a node keep a later Transform, and the next snapshot or save must know.
      if (IntStream.range(0, structure.size).noneMatch(this::hasLaterTransform)) {
        scene.nodes.setStructure(structure);
      }
    }
    writeValues();
    snapshot.loose.forEach(
        (component, lastNode) -> {
          if (!component.isAttached()) {
            component.detach(lastNode);
          }
        });
    markAllChanged();
    snapshot.unvisited.forEach(
        (system, components) -> {
          if (system.schedule() == scene.fixedSystems()) {
            system.walk().setUnvisited(components);
          }
        });
    tellSystems(scene, failures);
    failures.rethrow();
  }

  static void tellSystems(Scene scene, Failures failures) {
    for (Schedule schedule : List.of(scene.fixedSystems(), scene.frameSystems())) {
      for (SceneSystem system : schedule.list()) {
        try {
          system.restored();
        } catch (Throwable e) {
          failures.add(SceneException.named(system, null, e));
        }
      }
    }
  }

  /** Parents come first, and each node becomes its parent's last child, so no cycle can arise. */
  private void placeNodes() {
    for (int row = 0; row < structure.size; row++) {
      Node node = structure.nodes[row];
      Node parent = structure.parents[row] == NONE ? null : structure.nodes[structure.parents[row]];
      // A node only ever has one Transform, which any other snapshot may refer to.
      Transform transform =
          structure.transforms[row] != null
              ? structure.transforms[row]
              : node.find(Transform.class);
      scene.nodes.putBack(node, parent, structure.names[row], structure.orders[row]);
      if (transform != null && !node.hasTransform()) {
        scene.components.putTransformBack(node, transform);
      }
    }
  }

  /** Keeps the longest run of oldest components that is right, since their order is state too. */
  private void removeLaterParts() {
    List<Component> later = new ArrayList<>();
    for (int row = 0; row < structure.size; row++) {
      Node node = structure.nodes[row];
      int next = structure.firstPart(row);
      for (int i = 0; i < node.count; i++) {
        Component part = node.part(i);
        if (!Structure.isPart(node, part)) {
          continue;
        }
        if (later.isEmpty()
            && next < structure.firstPart(row + 1)
            && structure.parts.get(next) == part) {
          next++;
        } else {
          later.add(part);
        }
      }
      for (int i = 0; i < later.size(); i++) {
        node.remove(later.get(i).getClass());
      }
      later.clear();
    }
  }

  /** Children go first. Listeners have run by now, so views that needed these are gone. */
  private void removeLaterTransforms() {
    for (int row = structure.size - 1; row >= 0; row--) {
      if (hasLaterTransform(row)) {
        scene.components.shelveTransform(structure.nodes[row]);
      }
    }
  }

  private boolean hasLaterTransform(int row) {
    return structure.transforms[row] == null && structure.nodes[row].hasTransform();
  }

  private void despawnLaterNodes() {
    if (scene.size() > structure.size) {
      BitSet kept = new BitSet();
      for (int row = 0; row < structure.size; row++) {
        kept.set(structure.nodes[row].id());
      }
      scene
          .nodes
          .inOrder(node -> !node.isViewOnly() && !kept.get(node.id()))
          .forEach(Node::despawn);
    }
  }

  private void addParts() {
    for (int row = 0; row < structure.size; row++) {
      for (int i = structure.firstPart(row); i < structure.firstPart(row + 1); i++) {
        scene.components.putBack(structure.nodes[row], structure.parts.get(i), failures);
      }
    }
  }

  private void writeValues() {
    scene.setTicks(snapshot.ticks);
    scene.nodes.setLastGeneration(snapshot.lastGeneration);
    for (int i = 0; i < structure.size; i++) {
      int id = structure.nodes[i].id();
      scene.poses().copyIn(id, snapshot.poses, i * Snapshot.POSE);
      boolean visible = snapshot.poses[i * Snapshot.POSE + Poses.STRIDE] != 0;
      if (visible != scene.nodes.hierarchy.isVisible(id)) {
        scene.nodes.setVisible(id, visible);
      }
    }
    try {
      snapshot.tape.play();
    } catch (Throwable e) {
      failures.add(SceneException.named("The restore", null, e));
    }
    scene.tables.all().forEach(Columns::adoptRestored);
  }

  private void markAllChanged() {
    for (int row = 0; row < structure.size; row++) {
      scene.poses().touched(structure.nodes[row].id());
    }
    for (Component part : structure.parts) {
      if (part instanceof SceneComponent component) {
        component.markChanged();
      }
    }
  }
}
