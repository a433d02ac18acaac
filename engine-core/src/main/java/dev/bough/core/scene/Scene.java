package dev.bough.core.scene;

import com.artemis.World;
import dev.bough.core.input.Input;
import dev.bough.core.internal.Failures;
import dev.bough.core.internal.Finite;
import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.Rows;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.state.Tape;
import dev.bough.core.state.Wiring;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A tree of nodes with components, and the systems that run on them.
 *
 * <p>Walks, queries and listeners catch up with edits at a <em>sync point</em>. One lies before and
 * after each system, and before any walk or query that is started from outside a system.
 *
 * <p>A scene belongs to one thread at a time. Scenes share nothing, so each can have its own.
 */
public final class Scene implements AutoCloseable, Wiring {
  static final float DEFAULT_TICK = 1f / 60;

  final Activity activity = new Activity();
  final NodeTable nodes = new NodeTable(this);
  final PartTable parts = new PartTable();
  final ComponentTypes types = new ComponentTypes(this);
  final ComponentEdits components = new ComponentEdits(this);
  final Spares spares = new Spares(this);
  final ColumnTables tables = new ColumnTables(this);
  final Lifecycle lifecycle = new Lifecycle(this);
  final SyncPoint syncPoint = new SyncPoint(this);
  final Parallel parallel = new Parallel(this);
  final LentTransforms lent = new LentTransforms();
  final Tape.Latest latestTape = new Tape.Latest();
  final Entities entities = new Entities(this);

  private final Poses poses = new Poses(nodes.hierarchy, types.of(Transform.class).rows);
  private final Schedule fixedSystems = new Schedule(this);
  private final Schedule frameSystems = new Schedule(this);
  private final Events events = new Events(this);
  private final Map<Class<?>, Query1<?>> singles = new HashMap<>();
  private final SeededRandom random;
  private Input input = new Input();
  private @Nullable Restoration restoration;
  private long ticks;
  private float delta = DEFAULT_TICK;
  private float alpha = 1;
  private boolean drawing;

  Scene(long seed) {
    random = new SeededRandom(seed);
  }

  /** Starts to describe a scene. */
  public static SceneBuilder builder() {
    return new SceneBuilder();
  }

  /** Spawns a nameless root node. */
  public Node spawn() {
    return spawn("");
  }

  /** Spawns a root node. */
  public Node spawn(String name) {
    return nodes.spawn(null, name, false);
  }

  /** Spawns a root node that is no part of the simulation: see {@link Node#spawnView}. */
  public Node spawnView(String name) {
    return nodes.spawn(null, name, true);
  }

  /** Returns the number of living nodes. */
  public int size() {
    return nodes.size();
  }

  /** Returns the nodes that have no parent, oldest first, in a new list. */
  public List<Node> roots() {
    return nodes.childrenOf(Hierarchy.NONE);
  }

  /** Returns the node at a path such as {@code /level/crate}, or null. */
  public @Nullable Node find(String path) {
    return nodes.names.find(null, path);
  }

  /** Returns the node of a {@linkplain Node#handle() handle}, or null once it is despawned. */
  public @Nullable Node node(long handle) {
    return nodes.handles.find(handle);
  }

  /** Returns the living node that has an Artemis entity id just now, or null. */
  public @Nullable Node nodeOfEntity(int id) {
    return nodes.findAlive(id);
  }

  /**
   * Has every component that the system visits accept it, in {@linkplain Node#order walk order}:
   * parent before child, and the same on every run. Other components cost nothing.
   *
   * @throws SceneException if the system throws, which ends the walk
   */
  public void traverse_visit(SceneSystem system) {
    Walk walk = beginWalk(system);
    try {
      walk.visitScene();
    } finally {
      activity.endPass();
    }
  }

  /**
   * Walks one subtree, depth-first, parent before child and siblings oldest first. It looks at
   * every node of the subtree, and visits components whether they changed or not.
   */
  public void traverse_visit(SceneSystem system, Node root) {
    root.requireAlive("walk");
    if (root.scene() != this) {
      throw new IllegalArgumentException("Cannot walk " + root + ": it is in another scene.");
    }
    Walk walk = beginWalk(system);
    try {
      if (root.isAlive()) {
        walk.visitSubtree(root);
      }
    } finally {
      activity.endPass();
    }
  }

  /**
   * Shares a loop over rows, such as those of {@link Columns}, among the threads of the common
   * fork-join pool. A short loop stays on this thread. The result does not depend on the number of
   * threads, as long as the work on a row keeps to the rules of a parallel pass:
   *
   * <ul>
   *   <li>It writes only to its own row, and to its own node's Transform and plain fields.
   *   <li>It reads only that, what no row writes, and world poses. Those stay as they were when the
   *       pass began.
   *   <li>It hands everything else to {@link #later}. Editing the structure, a body or tiles,
   *       sending an event or using the random source is refused with an error.
   * </ul>
   */
  public void inParallel(int rows, RowLoop loop) {
    parallel.run(rows, loop);
  }

  /**
   * Runs an action when the parallel pass under way has ended, or at once outside one. Actions run
   * on the scene's own thread, in the order of the rows that asked, and not at all if a row threw.
   */
  public void later(Runnable action) {
    parallel.later(Objects.requireNonNull(action, "action"));
  }

  /**
   * Refuses an action during a {@linkplain #inParallel parallel pass}. Code that writes to
   * something that many nodes share calls this first.
   *
   * @param action words to follow "Cannot", such as "change the score"
   */
  public void requireSerial(String action) {
    activity.requireSerial(action);
  }

  /** Returns this scene's one table of a class of column components, made on first use. */
  public <T extends Columns> T columns(Class<T> type) {
    return tables.of(type);
  }

  /** Returns the nodes that have a component of a class, a subclass or an interface. */
  public <A> Query1<A> query(Class<A> a) {
    return new Query1<>(this, Pattern.of(a));
  }

  /**
   * Returns the one component of a type, subtypes included, such as the player or the score. As for
   * a query, it counts from the sync point after it was added. This allocates nothing.
   *
   * @throws IllegalStateException if there is none, or more than one
   */
  public <T> T single(Class<T> type) {
    Query1<?> query = singles.get(type);
    if (query == null) {
      requireSerial("use a query for the first time");
      query = query(type);
      singles.put(type, query);
    }
    Node node = query.first();
    if (node == null || query.count() > 1) {
      throw new IllegalStateException(
          "This scene has %s nodes with a %s, not one. Use query() where the number varies."
              .formatted(query.count(), Names.of(type)));
    }
    return node.get(type);
  }

  /** Returns the nodes that have components of both types. */
  public <A, B> Query2<A, B> query(Class<A> a, Class<B> b) {
    return new Query2<>(this, Pattern.of(a, b));
  }

  /** Returns the nodes that have components of all three types. */
  public <A, B, C> Query3<A, B, C> query(Class<A> a, Class<B> b, Class<C> c) {
    return new Query3<>(this, Pattern.of(a, b, c));
  }

  /**
   * Calls a listener for each component of a type, subtypes included: now for those that exist, and
   * for later ones at the sync point after they are added. A component that comes and goes between
   * two sync points is never announced.
   */
  public <T> Subscription onAdded(Class<T> type, BiConsumer<Node, ? super T> listener) {
    return lifecycle.onAdded(Lifecycle.of("added", type, listener));
  }

  /** Has each component that a visitor visits accept it, as it is added. */
  public Subscription onAdded(SceneSystem visitor) {
    return lifecycle.onAdded(lifecycle.of(visitor));
  }

  /**
   * Calls a listener at the sync point after an announced component is removed, replaced or
   * despawned. The component and its node can still be read. Children go before their parents.
   */
  public <T> Subscription onRemoved(Class<T> type, BiConsumer<Node, ? super T> listener) {
    return lifecycle.onRemoved(Lifecycle.of("removed", type, listener));
  }

  /** Has each component that a visitor visits accept it, as it is removed. */
  public Subscription onRemoved(SceneSystem visitor) {
    return lifecycle.onRemoved(lifecycle.of(visitor));
  }

  /**
   * Tells a listener the id of each node that loses a component of a type, and hands out no object.
   *
   * @hidden
   */
  public Subscription onRemovedFromId(Class<?> type, IntConsumer listener) {
    return lifecycle.onRemoved(Lifecycle.ofRemovedIds(type, listener));
  }

  /** Returns where to send events to the whole scene, and to listen for events. */
  public Events events() {
    activity.requireSerial("use events");
    return events;
  }

  /** Returns the systems that run once a tick. */
  public Schedule fixedSystems() {
    return fixedSystems;
  }

  /** Returns the systems that run once a frame. */
  public Schedule frameSystems() {
    return frameSystems;
  }

  /** Returns the first system of a type, fixed ones first, or null. */
  public <T> @Nullable T findSystem(Class<T> type) {
    T system = fixedSystems.find(type);
    return system != null ? system : frameSystems.find(type);
  }

  /** Returns the first system of a type, which must be there. */
  public <T> T system(Class<T> type) {
    T system = findSystem(type);
    if (system == null) {
      throw new IllegalStateException(
          "This scene has no " + Names.of(type) + ". Add one with Scene.builder().");
    }
    return system;
  }

  /** Runs the fixed systems once, for 1/60 s, with the input of the tick before. */
  public void tick() {
    tick(DEFAULT_TICK, input);
  }

  /** Runs the fixed systems once, for a time in seconds. */
  public void tick(float seconds, Input input) {
    activity.requireIdle("tick");
    Finite.positive(seconds, "tick length", "the scene");
    sync(); // Edits made between ticks belong to neither, whether or not a frame came between.
    delta = seconds;
    this.input = input;
    ticks++;
    poses.beginTick();
    try {
      fixedSystems.run();
    } finally {
      poses.setTicking(false);
    }
  }

  /**
   * Runs the frame systems once.
   *
   * @param seconds the time since the frame before
   * @param alpha where to draw moving nodes, from 0 (before the last tick) to 1 (after it)
   */
  public void frame(float seconds, float alpha) {
    activity.requireIdle("draw");
    Finite.notNegative(seconds, "frame length", "the scene");
    this.alpha = Math.min(1, Finite.notNegative(alpha, "alpha", "the scene"));
    sync();
    float tickSeconds = delta;
    delta = seconds;
    drawing = true;
    try {
      frameSystems.run();
    } finally {
      drawing = false;
      delta = tickSeconds;
    }
  }

  /** Makes a sync point here, which a system may do outside its walks, queries and listeners. */
  public void sync() {
    activity.claimThread();
    if (activity.isInPass()) {
      throw new IllegalStateException(
          "Cannot sync during a walk, a query or a listener. A sync point follows the system.");
    }
    activity.beginPass();
    try {
      syncPoint.run();
    } finally {
      activity.endPass();
    }
  }

  /** Returns the number of ticks begun: 1 during the first. */
  public long ticks() {
    return ticks;
  }

  /** Returns the length in seconds of the running tick or frame, or else of the last tick. */
  public float delta() {
    return delta;
  }

  /** Returns how far the current frame lies through the last tick, from 0 to 1. */
  public float alpha() {
    return alpha;
  }

  /** Returns whether frame systems are running, which must not change the simulation. */
  public boolean isDrawing() {
    return drawing;
  }

  /** Returns the input of the latest tick. Read presses in fixed systems: frames can miss them. */
  public Input input() {
    return input;
  }

  /** Returns the random source of the simulation. Frame systems must leave it alone. */
  public SeededRandom random() {
    activity.requireSerial("use the scene's random source");
    return random;
  }

  /** Returns the arrays behind the Transforms, for systems that handle very many. */
  public Poses poses() {
    return poses;
  }

  /** Returns the Artemis world, in which each node is the entity {@link Node#id()}. */
  public World world() {
    return entities.artemis().world();
  }

  /**
   * Returns a hash of the simulation, equal on every JVM: the tick count, the random source, the
   * tree, every component that is not {@link dev.bough.core.state.ViewOnly} and every fixed system
   * that is {@link dev.bough.core.state.Stateful}. It reads the whole scene.
   */
  public long hash() {
    syncIfIdle();
    return SceneHash.of(this);
  }

  /**
   * Copies the simulation between two ticks: all that {@link #hash} covers, and the view components
   * that the game itself put on its nodes. Nothing needs registering. A lambda is kept, but not the
   * state of what it captured.
   */
  public Snapshot snapshot() {
    activity.requireIdle("take a snapshot of");
    sync();
    return Snapshot.of(this);
  }

  /**
   * Makes the simulation exactly what it was at a snapshot. The same node and component objects
   * come back, despawned ones included, and nodes spawned since are despawned.
   *
   * <p>Added and removed listeners hear of the difference, so that views follow. What they do to
   * the simulation meanwhile is discarded, and no event is delivered.
   *
   * @throws SceneException if a listener or a hook throws, once all else has been restored
   */
  public void restore(Snapshot snapshot) {
    activity.requireIdle("restore");
    if (snapshot.scene != this) {
      throw new IllegalArgumentException(
          "This snapshot is of another scene. Use Saves to copy a simulation between scenes.");
    }
    sync();
    restoration = new Restoration(snapshot);
    try {
      restoration.run();
    } finally {
      restoration = null;
    }
  }

  /** Returns whether a snapshot is being restored or a save loaded, for a listener to ask. */
  public boolean isRestoring() {
    return restoration != null;
  }

  /** Despawns every node, with listeners told, and detaches every system. It can be repeated. */
  @Override
  public void close() {
    if (activity.closed) {
      return;
    }
    activity.requireIdle("close");
    Failures failures = new Failures();
    for (int round = 0; round < 2; round++) { // The second takes what listeners spawned.
      roots().forEach(Node::despawn);
      failures.run(this::sync);
    }
    activity.closed = true;
    frameSystems.removeAll(failures);
    fixedSystems.removeAll(failures);
    failures.rethrow();
  }

  void run(SceneSystem system) {
    activity.claimThread();
    if (!lent.isEmpty()
        && !drawing
        && !(system instanceof TransformSystem)
        && system instanceof Transform.Visitor) {
      lent.check(system, null);
    }
    activity.running = system;
    try {
      system.bind(this);
      system.update();
    } catch (RuntimeException e) {
      throw SceneException.wrap(system, null, e);
    } finally {
      activity.running = null;
    }
  }

  /** Notes that the running system, if any, is about to go through rows that need a Transform. */
  void checkForLentTransforms(Rows rows) {
    if (!lent.isEmpty() && !drawing && activity.running != null) {
      lent.check(activity.running, rows);
    }
  }

  void syncIfIdle() {
    if (activity.isIdle() && syncPoint.isDue()) {
      sync();
    }
  }

  boolean isFrozen() {
    return restoration != null && restoration.isFrozen();
  }

  void discardLater(Node stray) {
    Objects.requireNonNull(restoration).discardLater(stray);
  }

  void discardStrays() {
    if (restoration != null) {
      restoration.discardStrays();
    }
  }

  /** Returns whether the running code would do the same to a node again after a load. */
  boolean isViewAtWork(Node node) {
    return drawing || lifecycle.isDressing(node);
  }

  void setTicks(long count) {
    ticks = count;
  }

  private Walk beginWalk(SceneSystem system) {
    activity.claimThread();
    system.bind(this);
    Walk walk = system.walk();
    syncIfIdle();
    activity.beginPass();
    return walk;
  }
}
