package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.internal.ClassCache;
import dev.bough.core.state.Tape;
import dev.bough.core.state.Wiring;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A scene's simulation at one moment, in memory: see {@link Scene#snapshot}. It never changes, and
 * can be restored any number of times, also after later or earlier ones.
 */
public final class Snapshot {
  /** The floats kept for each node: its local pose, and 1 if it is visible. */
  static final int POSE = Poses.STRIDE + 1;

  final Scene scene;
  final Structure structure;
  final long ticks;
  final long lastGeneration;
  final float[] poses;
  final Tape tape;

  /** For each changed-only fixed system, the components that it has yet to visit. */
  final Map<SceneSystem, List<Object>> unvisited;

  /** The components that are held in fields but are on no living node, with their last nodes. */
  final IdentityHashMap<SceneComponent, @Nullable Node> loose = new IdentityHashMap<>(0);

  Snapshot(
      Scene scene,
      Structure structure,
      long ticks,
      long lastGeneration,
      float[] poses,
      Map<SceneSystem, List<Object>> unvisited) {
    this.scene = scene;
    this.structure = structure;
    this.ticks = ticks;
    this.lastGeneration = lastGeneration;
    this.poses = poses;
    this.unvisited = unvisited;
    tape = tapeOf(scene, structure.parts, loose);
  }

  /** Returns {@link Scene#ticks()} as it was. */
  public long ticks() {
    return ticks;
  }

  static Snapshot of(Scene scene) {
    Structure structure = scene.nodes.structure();
    return new Snapshot(
        scene,
        structure,
        scene.ticks(),
        scene.nodes.lastGeneration(),
        posesOf(scene, structure),
        unvisitedIn(scene));
  }

  static float[] posesOf(Scene scene, Structure structure) {
    float[] poses = new float[structure.size * POSE];
    for (int i = 0; i < structure.size; i++) {
      Node node = structure.nodes[i];
      scene.poses().copyOut(node.id(), poses, i * POSE);
      poses[i * POSE + Poses.STRIDE] = node.isVisible() ? 1 : 0;
    }
    return poses;
  }

  static Map<SceneSystem, List<Object>> unvisitedIn(Scene scene) {
    Map<SceneSystem, List<Object>> unvisited = new LinkedHashMap<>();
    for (SceneSystem system : scene.fixedSystems().list()) {
      if (system.changedOnly()) {
        unvisited.put(system, system.walk().unvisited());
      }
    }
    return unvisited;
  }

  /** Records the random source, the column tables, the stateful systems and some components. */
  static Tape tapeOf(
      Scene scene, List<Component> parts, IdentityHashMap<SceneComponent, @Nullable Node> loose) {
    List<Object> keepers = new ArrayList<>(List.of(scene.random()));
    keepers.addAll(scene.tables.all());
    keepers.addAll(scene.fixedSystems().stateful());
    Tape.Draft draft =
        new Tape.Draft(
            keepers.size() + parts.size(), new KeptElsewhere(scene, loose), scene.latestTape);
    keepers.forEach(draft::add);
    for (int i = 0; i < parts.size(); i++) {
      if (!(parts.get(i) instanceof Columns)) {
        draft.add(parts.get(i));
      }
    }
    return draft.record();
  }

  /** Tells the objects that a snapshot keeps in their own right, or not at all. */
  private static final class KeptElsewhere implements Predicate<Object> {
    private final Object input;
    private final IdentityHashMap<SceneComponent, @Nullable Node> loose;
    private final ClassCache<Boolean> wiring = new ClassCache<>(Wiring.class::isAssignableFrom);

    KeptElsewhere(Scene scene, IdentityHashMap<SceneComponent, @Nullable Node> loose) {
      this.loose = loose;
      input = scene.input();
    }

    @Override
    public boolean test(Object value) {
      return value instanceof Node
          || value instanceof Transform
          || (value instanceof SceneComponent component && !noteIfLoose(component, loose))
          || value == input
          || wiring.of(value);
    }
  }

  private static boolean noteIfLoose(
      SceneComponent component, IdentityHashMap<SceneComponent, @Nullable Node> loose) {
    if (!component.isAttached()) {
      loose.put(component, SceneArchive.formerNode(component));
    }
    return !component.isAttached();
  }
}
