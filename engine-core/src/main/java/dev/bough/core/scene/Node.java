package dev.bough.core.scene;

import static dev.bough.core.internal.Hierarchy.NONE;

import com.artemis.Component;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An entity in the scene tree. There is one object for each entity, and it never stands for
 * another, so it is safe to keep.
 *
 * <p>Edits are legal anywhere, and reading shows them at once. Walks and queries pass over what was
 * removed at once, and see what was added from the next sync point. A despawned node refuses edits,
 * but still tells its name, path and last components.
 */
public final class Node {
  private static final int MOST_NAMES_IN_ERRORS = 12;

  private final Scene scene;
  private int id;
  private long generation;
  String name = "";

  /** The place in walks or, once despawned, minus the tick on which that happened. */
  long order;

  /** The components, when they are not in the scene's {@link PartTable}. */
  Component @Nullable [] ownParts;

  /** See {@link Signature}. */
  long signature;

  // How many components there are, how many of the oldest are in lists, and how many of those
  // listeners have heard of.
  byte count;
  byte settled;
  byte announced;

  // Hints that let a despawn leave the components untouched: the lists that this node has been
  // in, by index modulo 32, and whether it has had a component that must be told.
  int listBits;
  boolean hadVisitable;

  /** No game code has been given this object, which {@link Spares} may then use again. */
  boolean unseen;

  boolean handleGiven;
  @Nullable Node lastParent;

  /** What few nodes need, kept apart so that the rest stay small. */
  @Nullable NodeExtras extras;

  Node(Scene scene) {
    this.scene = scene;
  }

  /** Makes a blank or despawned node stand for an entity. */
  void assign(int id, long generation, String name, long order) {
    this.id = id;
    this.generation = generation;
    if (!this.name.equals(name)) { // Spares a reused node the collector's write barrier.
      this.name = name;
    }
    this.order = order;
    ownParts = null;
    lastParent = null;
    signature = 0;
    count = 0;
    settled = 0;
    announced = 0;
    listBits = 0;
  }

  /** Returns the scene that this node was spawned in. */
  public Scene scene() {
    return scene;
  }

  /** Returns the Artemis entity id: a small number, which a later node can reuse. */
  public int id() {
    return id;
  }

  /**
   * Returns a number, never 0, that {@link Scene#node(long)} turns back into this node. It is the
   * same on every run and after loading a save. No other node of the scene gets it, unless the
   * scene is first taken back to before this node was spawned.
   */
  public long handle() {
    if (isAlive() && !handleGiven) {
      unseen = false;
      scene.nodes.handles.give(this);
    }
    return generation;
  }

  /**
   * Returns whether this node is no part of the simulation.
   *
   * @see #spawnView
   */
  public boolean isViewOnly() {
    return generation < 0;
  }

  /**
   * Returns this node's place in walks and queries, lowest first. That is spawn order, except that
   * a reparented subtree moves to the end at the next sync point. A parent precedes its children.
   * It means nothing once the node is despawned.
   */
  public long order() {
    return order;
  }

  /** Returns false once this node or an ancestor has been despawned. */
  public boolean isAlive() {
    return order > 0;
  }

  /** Returns the name, which is empty if none was given. Siblings can share a name. */
  public String name() {
    return name;
  }

  /** Changes the name. */
  public Node setName(String newName) {
    requireAlive("rename");
    scene.nodes.rename(this, Objects.requireNonNull(newName, "name"));
    return this;
  }

  /** Returns the names from the top down, as in {@code /level/crate}. */
  public String path() {
    return "/" + String.join("/", names(Integer.MAX_VALUE));
  }

  /** Spawns a nameless last child. */
  public Node spawn() {
    return spawn("");
  }

  /** Spawns a last child. */
  public Node spawn(String childName) {
    requireAlive("spawn a child of");
    return scene.nodes.spawn(this, childName, isViewOnly());
  }

  /**
   * Spawns a last child that is only there to be seen, such as a shadow or a label. It and its
   * subtree stay out of hashes, saves and snapshots, so a view can come and go, and edit them in
   * frame systems, with no effect on the simulation.
   */
  public Node spawnView(String childName) {
    requireAlive("spawn a child of");
    return scene.nodes.spawn(this, childName, true);
  }

  /**
   * Sends an event to this node's components and adapters and to the scene's listeners, as {@link
   * Events} describes. Sending to a despawned node does nothing.
   */
  public void send(Object event) {
    scene.activity.claimThread();
    if (isAlive() && !scene.isRestoring()) {
      unseen = false;
      scene.events().send(this, event);
    }
  }

  /** Returns the first adapter of a type that a layer has made for this node, or null. */
  public <T> @Nullable T adapter(Class<T> type) {
    return extras == null ? null : extras.adapter(type);
  }

  /** Has an object receive this node's events and be found by {@link #adapter}. Layers do this. */
  public Subscription addAdapter(Object adapter) {
    return NodeExtras.of(this).addAdapter(adapter);
  }

  /** Despawns this node, its subtree and all that they own. Doing so again does nothing. */
  public void despawn() {
    if (isAlive() && !isFrozen()) {
      scene.nodes.despawn(this);
    }
  }

  /** Cancels a subscription when this node is despawned, at the sync point that follows. */
  public Node own(Subscription subscription) {
    requireAlive("give a subscription to");
    NodeExtras.of(this).own(subscription);
    return this;
  }

  /** Returns the parent, or null for a root. A despawned node gives its last parent. */
  public @Nullable Node parent() {
    if (!isAlive()) {
      return lastParent;
    }
    int parent = scene.nodes.hierarchy.parent(id);
    return parent == NONE ? null : scene.nodes.get(parent);
  }

  /** Returns the children, oldest first, in a new list. */
  public List<Node> children() {
    return isAlive() ? scene.nodes.childrenOf(id) : new ArrayList<>();
  }

  /** Returns the first child with exactly this name, or null. */
  public @Nullable Node child(String childName) {
    return isAlive() ? scene.nodes.names.child(this, childName) : null;
  }

  /** Returns the node at a path from here, such as {@code arm/hand} or {@code ../door}, or null. */
  public @Nullable Node find(String path) {
    return isAlive() ? scene.nodes.names.find(this, path) : null;
  }

  /**
   * Makes this node the last child of another, or a root for null. It keeps its local pose, and so
   * moves with the new parent.
   *
   * @throws IllegalArgumentException if the parent is this node or lies below it
   */
  public Node setParent(@Nullable Node parent) {
    scene.nodes.reparent(this, parent, false);
    return this;
  }

  /** As {@link #setParent}, but changes the local pose so that the node stays where it is. */
  public Node setParentKeepingWorld(@Nullable Node parent) {
    scene.nodes.reparent(this, parent, true);
    return this;
  }

  /** Returns this node's own visibility, whatever its ancestors' is. */
  public boolean isVisible() {
    return isAlive() && scene.nodes.hierarchy.isVisible(id);
  }

  /** Returns whether this node and all its ancestors are visible. */
  public boolean isShown() {
    return isAlive() && scene.nodes.hierarchy.isShown(id);
  }

  /** Shows or hides this node and its subtree in every view. The simulation is not affected. */
  public Node setVisible(boolean visible) {
    requireAlive("show or hide");
    scene.nodes.setVisible(id, visible);
    return this;
  }

  /** Returns the Transform. If there is none, this node and its ancestors get one. */
  public Transform transform() {
    if (!hasTransform()) {
      Transform shelved = isAlive() && extras != null ? extras.shelved : null;
      if (shelved != null) {
        scene.components.putTransformBack(this, shelved);
      } else {
        Transform spare = scene.spares.take(Transform.class);
        scene.components.add(this, spare != null ? spare : new Transform());
      }
    }
    return get(Transform.class);
  }

  /** Sets the position, in metres from the parent. */
  public Node at(float x, float y) {
    if (isAlive() && scene.poses().has(id) && Float.isFinite(x + y)) {
      scene.poses().setPosition(id, x, y); // Spares the cache miss on the Transform.
    } else {
      transform().setPosition(x, y);
    }
    return this;
  }

  /**
   * Adds a component. One of exactly the same class that was there is removed. A node holds up to
   * 127.
   */
  public Node add(Component component) {
    unseen = false; // The caller may keep the component.
    scene.components.add(this, Objects.requireNonNull(component, "component"));
    return this;
  }

  /** Removes what {@link #find(Class)} gives, and returns whether there was anything. */
  public boolean remove(Class<?> type) {
    return scene.components.remove(this, type);
  }

  /** Returns whether there is a component of a class, a subclass or an interface. */
  public boolean has(Class<?> type) {
    return indexOf(type, count, false) >= 0;
  }

  /** Returns the component of exactly this class, or else the oldest of a subtype, or null. */
  public <T> @Nullable T find(Class<T> type) {
    int index = indexOf(type, count, false);
    return index < 0 ? null : type.cast(part(index));
  }

  /**
   * Returns what {@link #find(Class)} gives.
   *
   * @throws IllegalStateException if that is nothing
   */
  public <T> T get(Class<T> type) {
    T component = find(type);
    if (component == null) {
      throw new IllegalStateException(
          this + " has no " + Names.of(type) + ". Use node.find or node.has where it is optional.");
    }
    return component;
  }

  /** Returns the components, oldest first, in a new list. */
  public List<Component> components() {
    return IntStream.range(0, count).mapToObj(this::part).toList();
  }

  /** Returns the path and the id, as in {@code /level/crate#412}. Long paths are cut short. */
  @Override
  public String toString() {
    ArrayDeque<String> names = names(MOST_NAMES_IN_ERRORS + 1);
    if (names.size() > MOST_NAMES_IN_ERRORS) {
      names.pop();
      names.push("...");
    }
    return "/" + String.join("/", names) + "#" + id;
  }

  /** Returns a number that is the same on every run, so hash maps of nodes keep their order. */
  @Override
  public int hashCode() {
    return Long.hashCode(generation);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  /** Returns a component by its age on this node, oldest first. */
  Component part(int index) {
    return ownParts != null ? ownParts[index] : scene.parts.get(id, index);
  }

  /** Returns whether edits to this node's place and components are ignored just now. */
  boolean isFrozen() {
    return scene.isFrozen() && !isViewOnly();
  }

  boolean isViewPart(Component component) {
    return extras != null && extras.isViewPart(component);
  }

  boolean hasTransform() {
    return isAlive() ? scene.poses().has(id) : has(Transform.class);
  }

  long generation() {
    return generation;
  }

  /** Finds a type among the first parts: the exact class if it is there, or else a subtype. */
  int indexOf(Class<?> type, int limit, boolean exact) {
    for (int i = 0; i < limit; i++) {
      if (part(i).getClass() == type) {
        return i;
      }
    }
    for (int i = 0; !exact && i < limit; i++) {
      if (type.isInstance(part(i))) {
        return i;
      }
    }
    return -1;
  }

  void requireAlive(String action) {
    if (!isAlive()) {
      throw despawned(action);
    }
  }

  IllegalStateException despawned(String action) {
    return new IllegalStateException(
        "Cannot "
            + action
            + " "
            + this
            + ": it was despawned on tick "
            + -order
            + ". Check node.isAlive() before using a kept handle.");
  }

  private ArrayDeque<String> names(int most) {
    ArrayDeque<String> names = new ArrayDeque<>();
    for (Node node = this; node != null && names.size() < most; node = node.parent()) {
      names.push(node.name);
    }
    return names;
  }
}
