package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.internal.Failures;
import dev.bough.core.internal.Finite;
import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Tape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Lays a scene out as a sequence of values, whatever their encoding. This is the scene's half of
 * {@code dev.bough.core.save.Saves}, which is what games use.
 *
 * @hidden
 */
public final class SceneArchive {
  /** A writer that numbers objects, so that they can be referred to before they are written. */
  public interface Writer extends StateWriter {
    /** Gives the next number to an object that the reader will make for itself. */
    void number(Object object);

    /** Gives the next number to a component, and writes its type. */
    void declare(Component component, Node node);

    /** Writes the state of a declared component. */
    void putComponent(Component component, Node node);

    /** Writes the type and the state of a system or a column table, which is read in place. */
    void putInPlace(Object keeper);
  }

  /** The counterpart of a {@link Writer}. */
  public interface Reader extends StateReader {
    void number(Object object);

    /** Makes room to number some objects. */
    void expect(int objects);

    Component declared();

    void getComponent(Component component);

    /** Gives the state that comes next to the first candidate that it fits, and removes that. */
    void getInPlace(List<Object> candidates);

    /** Checks that nothing is left to read. */
    void finish();
  }

  private static final int HAS_TRANSFORM = 1;
  private static final int HANDLE_GIVEN = 2;

  private SceneArchive() {}

  /** Writes a scene between ticks. */
  public static void write(Scene scene, Writer out) {
    scene.activity.requireIdle("save");
    scene.sync();
    Structure structure = scene.nodes.structure();
    out.number(scene);
    out.number(scene.random());
    out.putLong(scene.ticks());
    out.putLong(scene.nodes.lastGeneration());
    long[] orders = Arrays.copyOf(structure.orders, structure.size);
    Arrays.sort(orders);
    out.putInt(orders.length);
    int rank = -1;
    for (int row = 0; row < structure.size; row++) {
      boolean isNext = rank + 1 < orders.length && orders[rank + 1] == structure.orders[row];
      rank = isNext ? rank + 1 : Arrays.binarySearch(orders, structure.orders[row]);
      writeNode(structure, row, rank, out);
    }
    float[] poses = Snapshot.posesOf(scene, structure);
    out.putFloats(poses, poses.length);
    forOwnParts(structure, out::putComponent);
    Map<SceneSystem, List<Object>> unvisited = Snapshot.unvisitedIn(scene);
    out.putInt(unvisited.size());
    changedOnly(scene).forEach(system -> out.putObject(unvisited.get(system)));
    scene.random().writeState(out);
    List<Object> keepers = stateful(scene);
    keepers.addAll(scene.tables.inUse());
    out.putInt(keepers.size());
    keepers.forEach(out::putInPlace);
  }

  /** Reads a snapshot for a scene, and leaves the scene as it is. */
  public static Snapshot read(Scene scene, Reader in) {
    scene.activity.requireIdle("load");
    scene.sync();
    in.number(scene);
    in.number(scene.random());
    long ticks = in.getLong();
    long lastGeneration = in.getLong();
    Structure structure = readNodes(scene, in, lastGeneration);
    float[] poses = new float[structure.size * Snapshot.POSE];
    in.getFloats(poses, poses.length);
    for (float value : poses) {
      Finite.check(value, "pose", "a node");
    }
    forOwnParts(structure, (part, node) -> in.getComponent(part));
    Map<SceneSystem, List<Object>> unvisited = readUnvisited(scene, in);

    // Systems and tables can only be read in place, so they are put back as they were, whatever
    // happens.
    Tape before = Snapshot.tapeOf(scene, List.of(), new IdentityHashMap<>());
    try {
      scene.random().readState(in);
      List<Object> keepers = stateful(scene);
      keepers.addAll(scene.tables.all());
      scene.tables.all().forEach(Columns::expect);
      for (int count = in.getCount(); count > 0; count--) {
        in.getInPlace(keepers);
      }
      in.finish();
      return new Snapshot(scene, structure, ticks, lastGeneration, poses, unvisited);
    } finally {
      before.play();
      scene.tables.all().forEach(Columns::adoptRestored);
      Restoration.tellSystems(scene, new Failures());
    }
  }

  /** Returns a despawned node, for a saved reference to one. */
  public static Node despawnedNode(Scene scene, long handle, String name) {
    Node node = new Node(scene);
    node.assign(0, handle, name, 0);
    return node;
  }

  /** Returns the node that a component was last on, or null if it is on one or never was. */
  public static @Nullable Node formerNode(SceneComponent component) {
    return component.wasEverAttached() && !component.isAttached() ? component.node() : null;
  }

  /** Gives a loaded component its {@link #formerNode}. */
  public static void setFormerNode(SceneComponent component, Node node) {
    component.detach(node);
  }

  private static void writeNode(Structure structure, int row, int rank, Writer out) {
    Node node = structure.nodes[row];
    Transform transform = structure.transforms[row];
    out.putLong(node.generation());
    out.putString(structure.names[row]);
    out.putInt(structure.parents[row]);
    out.putInt(rank);
    out.putInt((transform != null ? HAS_TRANSFORM : 0) | (node.handleGiven ? HANDLE_GIVEN : 0));
    out.number(node);
    if (transform != null) {
      out.number(transform);
    }
    out.putInt(structure.firstPart(row + 1) - structure.firstPart(row));
    for (int i = structure.firstPart(row); i < structure.firstPart(row + 1); i++) {
      out.declare(structure.parts.get(i), node);
    }
  }

  private static Structure readNodes(Scene scene, Reader in, long lastGeneration) {
    int count = in.getCount();
    long firstOrder = scene.nodes.order.reserve(count);
    Structure structure = new Structure(count);
    in.expect(3 * count); // Most nodes have a Transform and another component.
    BitSet ranks = new BitSet();
    for (int i = 0; i < count; i++) {
      Node node = despawnedNode(scene, in.getLong(), in.getString());
      int parent = in.getInt();
      int rank = in.getInt();
      int flags = in.getInt();
      if (node.generation() < 1
          || node.generation() > lastGeneration
          || rank < 0
          || rank >= count
          || ranks.get(rank)
          || parent < -1
          || parent >= i
          || (parent >= 0 && structure.orders[parent] > firstOrder + rank)) {
        throw new IllegalStateException("node " + i + " does not fit into the tree");
      }
      ranks.set(rank);
      in.number(node);
      node.handleGiven = (flags & HANDLE_GIVEN) != 0;
      Transform transform = (flags & HAS_TRANSFORM) != 0 ? new Transform() : null;
      if (transform != null) {
        in.number(transform);
      }
      for (int parts = in.getCount(); parts > 0; parts--) {
        structure.parts.add(in.declared());
      }
      structure.addRow(node, parent, firstOrder + rank, transform);
    }
    return structure;
  }

  /** If the game's systems have changed since, they simply visit everything again. */
  private static Map<SceneSystem, List<Object>> readUnvisited(Scene scene, Reader in) {
    Map<SceneSystem, List<Object>> unvisited = new LinkedHashMap<>();
    List<SceneSystem> systems = changedOnly(scene);
    int count = in.getCount();
    for (int i = 0; i < count; i++) {
      List<?> components = in.getObject(List.class);
      if (count == systems.size()) {
        unvisited.put(systems.get(i), new ArrayList<>(components));
      }
    }
    return unvisited;
  }

  private static List<SceneSystem> changedOnly(Scene scene) {
    return scene.fixedSystems().list().stream().filter(SceneSystem::changedOnly).toList();
  }

  private static void forOwnParts(Structure structure, BiConsumer<Component, Node> action) {
    for (int row = 0; row < structure.size; row++) {
      for (int i = structure.firstPart(row); i < structure.firstPart(row + 1); i++) {
        if (!(structure.parts.get(i) instanceof Columns)) {
          action.accept(structure.parts.get(i), structure.nodes[row]);
        }
      }
    }
  }

  private static List<Object> stateful(Scene scene) {
    return scene.fixedSystems().stateful();
  }
}
