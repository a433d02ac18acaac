package dev.bough.core.scene;

import com.artemis.Component;
import com.artemis.utils.IntBag;
import dev.bough.core.internal.IntColumn;
import dev.bough.core.math.Trig;
import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import dev.bough.core.state.Wiring;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A component whose values lie in dense arrays, one row for each node that has it. A loop over
 * these is many times faster than one over objects. Declare the arrays and nothing else:
 *
 * <pre>{@code
 * final class Movers extends Columns {
 *   float[] x = {};
 *   float[] speed = {3};
 *   int[] colour = {0, 0, 255};
 * }
 * }</pre>
 *
 * <p>What an array holds at first is a new row, so here a row has a speed of 3 and three elements
 * of colour. An empty array stands for one zero.
 *
 * <p>A scene has one object of the class, from {@link Scene#columns}. Add it to a node, query for
 * it and remove it like any other component. Adding gives the node a last row at once, and may
 * replace the arrays. A row goes at the sync point after its removal, when the last row takes its
 * place; so rows never move while a system runs.
 */
public abstract class Columns extends Component implements Stateful, Wiring {
  private final transient IntBag leaving = new IntBag();
  private transient @Nullable Scene scene;
  private transient @Nullable SavedColumns arrays;
  private final transient IntColumn ids = new IntColumn();
  private final transient IntColumn rowAfter = new IntColumn();
  private transient int size;
  private transient int announced;

  /** Nodes that a snapshot or a save gave for the rows, which may not have their ids yet. */
  private transient Node @Nullable [] restored;

  /**
   * Calls the system's {@code apply2} method for this class, as a {@link SceneComponent} does. A
   * whole-scene walk does so once for the whole table, before it visits other components.
   */
  public void accept(SceneSystem system) {}

  /** Returns the number of rows. The arrays may be longer. */
  public final int size() {
    return size;
  }

  /** Returns the node of a row. It may have been despawned since the last sync point. */
  public final Node node(int row) {
    return scene().nodes.get(nodeId(row));
  }

  /** Returns the row of a node that has this component. */
  public final int row(Node node) {
    int row = findRow(node.id());
    if (row < 0 || !node(row).equals(node)) {
      throw new IllegalArgumentException(
          node + " has no " + Names.of(getClass()) + ". Add it first.");
    }
    return row;
  }

  /** Returns {@code node(row).id()}: a small number, which a later node can reuse. */
  public final int nodeId(int row) {
    return ids.get(Objects.checkIndex(row, size));
  }

  /** Returns the row of the node that has an id just now, or -1 if it has no row here. */
  public final int findRow(int nodeId) {
    return nodeId >= 0 ? rowAfter.get(nodeId) - 1 : -1;
  }

  /**
   * Despawns the node of a row at the next sync point, in one batch with the others. That is
   * quicker than {@code node(row).despawn()}, and leaves no garbage: see {@link Prefab#spawn(Scene,
   * int)}.
   */
  public final void despawn(int row) {
    scene().syncPoint.despawnFirst(nodeId(row));
  }

  /** Adds this component to a node, if it lacks it, and returns the node's row. */
  public final int addTo(Node node) {
    return row(node.add(this));
  }

  /** Sets the local position of each row's node, which gets a Transform if it has none. */
  public final void writePositions(float[] x, float[] y) {
    Poses poses = scene().poses();
    int[] ids = this.ids.values();
    for (int row = 0; row < size; row++) {
      if (poses.has(ids[row]) && Float.isFinite(x[row] + y[row])) {
        poses.setPosition(ids[row], x[row], y[row]);
      } else if (peek(row).isAlive()) {
        peek(row).at(x[row], y[row]);
      }
    }
  }

  /** Sets the local rotation of each row's node, in radians. */
  public final void writeRotations(float[] radians) {
    Poses poses = scene().poses();
    int[] ids = this.ids.values();
    for (int row = 0; row < size; row++) {
      if (poses.has(ids[row]) && Float.isFinite(radians[row])) {
        poses.setRotation(ids[row], Trig.bounded(radians[row]));
      } else if (peek(row).isAlive()) {
        peek(row).transform().setRotation(radians[row]);
      }
    }
  }

  /** Reads the local position of each row's node. One with no Transform is at (0, 0). */
  public final void readPositions(float[] x, float[] y) {
    Poses poses = scene().poses();
    int[] ids = this.ids.values();
    for (int row = 0; row < size; row++) {
      boolean placed = poses.has(ids[row]);
      x[row] = placed ? poses.x(ids[row]) : 0;
      y[row] = placed ? poses.y(ids[row]) : 0;
    }
  }

  /** Reads the local rotation of each row's node, in radians. */
  public final void readRotations(float[] radians) {
    Poses poses = scene().poses();
    int[] ids = this.ids.values();
    for (int row = 0; row < size; row++) {
      radians[row] = poses.has(ids[row]) ? poses.rotation[ids[row]] : 0;
    }
  }

  @Override
  public final void writeState(StateWriter out) {
    out.putInt(size);
    for (int row = 0; row < size; row++) {
      out.putObject(restored != null ? restored[row] : node(row));
    }
    arrays().trimmedTo(size, () -> out.putFields(this));
  }

  @Override
  public final void readState(StateReader in) {
    Node[] nodes = new Node[in.getCount()];
    Arrays.setAll(nodes, row -> in.getObject(Node.class));
    expect(nodes);
    in.getFields(this);
  }

  /** Drops every row, and takes others whose values are zero until the fields are set. */
  final void expect(Node... nodes) {
    arrays().forget();
    restored = nodes;
    size = nodes.length;
  }

  final void join(Scene owner) {
    arrays = new SavedColumns(this);
    scene = owner;
  }

  final boolean isIn(Scene other) {
    return scene == other;
  }

  /** Gives a node a new row. */
  final void added(int id) {
    int row = findRow(id);
    if (row < 0) {
      row = size++;
      place(id, row);
    }
    arrays().follow();
    arrays().reset(row);
  }

  /** Notes that a node may have to give up its row at the next sync point. */
  final void removed(int id) {
    if (findRow(id) >= 0) {
      leaving.add(id);
    }
  }

  /** Notes that listeners are about to hear of every removal so far. */
  final void beginRound() {
    announced = leaving.size();
    arrays().follow();
  }

  /** Frees the rows of those removals, in the order in which they were made. */
  final void settle() {
    int[] waiting = leaving.getData();
    for (int i = 0; i < announced; i++) {
      int row = findRow(waiting[i]);
      if (row >= 0 && !isOn(waiting[i])) {
        size--;
        arrays().copy(size, row);
        place(ids.get(size), row);
        rowAfter.set(waiting[i], 0);
      }
    }
    System.arraycopy(waiting, announced, waiting, 0, leaving.size() - announced);
    leaving.setSize(leaving.size() - announced);
    announced = 0;
  }

  /** Takes on the rows that {@link #readState} read, once their nodes are in the scene. */
  final void adoptRestored() {
    Node[] nodes = restored;
    if (nodes != null) {
      restored = null;
      arrays().detach(size);
      Arrays.fill(rowAfter.values(), 0);
      for (int row = 0; row < size; row++) {
        place(nodes[row].id(), row);
      }
    }
  }

  private Node peek(int row) {
    return scene().nodes.peek(nodeId(row));
  }

  private boolean isOn(int id) {
    NodeTable nodes = scene().nodes;
    return nodes.isInUse(id) && nodes.peek(id).find(getClass()) == this;
  }

  private void place(int id, int row) {
    ids.set(row, id);
    rowAfter.set(id, row + 1);
  }

  @SuppressWarnings("NullAway") // Set together with the scene.
  private SavedColumns arrays() {
    scene();
    return arrays;
  }

  private Scene scene() {
    if (scene == null) {
      throw new IllegalStateException(
          "Get " + Names.of(getClass()) + " from scene.columns, not from new.");
    }
    return scene;
  }
}
