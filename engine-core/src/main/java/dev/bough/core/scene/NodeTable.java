package dev.bough.core.scene;

import static dev.bough.core.internal.Hierarchy.NONE;

import com.artemis.utils.IntBag;
import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.internal.Hierarchy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** The nodes of a scene by id, and the edits to their tree. */
final class NodeTable {
  private static final int BATCH = 128;

  final Hierarchy hierarchy = new Hierarchy();
  final NameIndex names = new NameIndex(this);

  final Handles handles = new Handles(this);
  final WalkOrder order;
  private final Scene scene;
  private @Nullable Node[] byId = {};
  private final ColumnArrays arrays = new ColumnArrays(this, NodeTable.class);
  private transient @Nullable Node[] blanks = {};
  private int blanksUsed;
  private @Nullable Structure structure;
  private int size;

  @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping loads.
  private int touched;

  private boolean anyUnseen;
  private long lastGeneration;
  private long lastViewGeneration;

  NodeTable(Scene scene) {
    this.scene = scene;
    order = new WalkOrder(scene);
  }

  int size() {
    return size;
  }

  Activity activity() {
    return scene.activity;
  }

  Poses poses() {
    return scene.poses();
  }

  long lastGeneration() {
    return lastGeneration;
  }

  /** Returns the node of an id that is in use, if only until the next sync point. */
  Node get(int id) {
    Node node = peek(id);
    if (anyUnseen) {
      node.unseen = false;
    }
    return node;
  }

  /** As {@link #get}, for a caller that neither keeps the node nor hands it out. */
  @SuppressWarnings("NullAway") // Only free ids have no node.
  Node peek(int id) {
    return byId[id];
  }

  /** As {@link #peek}, for the parent of a node that is in the tree. */
  @Nullable Node peekParent(Node node) {
    int parent = hierarchy.parent(node.id());
    return parent == NONE ? null : peek(parent);
  }

  /** Returns whether an id's node is alive, or despawned with listeners yet to hear of it. */
  boolean isInUse(int id) {
    Node node = byId[id];
    return node != null && (node.isAlive() || node.count > 0);
  }

  private boolean isAlive(int id) {
    Node node = id >= 0 && id < byId.length ? byId[id] : null;
    return node != null && node.isAlive();
  }

  @Nullable Node findAlive(int id) {
    return isAlive(id) ? get(id) : null;
  }

  void setLastGeneration(long generation) {
    lastGeneration = generation;
  }

  Structure structure() {
    if (structure == null) {
      structure = Structure.of(scene);
    }
    return structure;
  }

  boolean hasStructure(Structure other) {
    return other.equals(structure);
  }

  void setStructure(Structure restored) {
    structure = restored;
  }

  /** Notes that a node's place, name or components changed. */
  void restructured(Node node) {
    if (structure != null && !node.isViewOnly()) {
      structure = null;
    }
  }

  /** Makes a living or despawned node the last child of a parent, as a snapshot had it. */
  void putBack(Node node, @Nullable Node parent, String name, long place) {
    if (!node.isAlive()) {
      node.assign(scene.entities.create(), node.generation(), name, place);
      enter(node, parent);
      handles.cameBack(node);
      return;
    }
    boolean moved = !Objects.equals(node.parent(), parent);
    if (moved && node.hasTransform() && parent != null) {
      parent.transform(); // The node may have got its own since the snapshot.
    }
    relink(node, parent, name);
    if (moved && node.hasTransform()) {
      scene.poses().adopted(node.id());
    }
    if (moved || node.order != place) {
      node.order = place;
      scene.syncPoint.changed(node, node.listBits);
      childrenOf(node.id()).stream().filter(Node::isViewOnly).forEach(order::moveToEnd);
    }
  }

  List<Node> childrenOf(int id) {
    List<Node> children = new ArrayList<>();
    for (int child = hierarchy.firstIn(id); child != NONE; child = hierarchy.nextSibling(child)) {
      children.add(get(child));
    }
    return children;
  }

  /** Returns the living nodes that pass a test, in walk order. It looks at every node. */
  List<Node> inOrder(Predicate<Node> test) {
    List<Node> nodes = peekInOrder(test);
    nodes.forEach(node -> node.unseen = false);
    return nodes;
  }

  /** As {@link #inOrder}, for a caller that neither keeps the nodes nor hands them out. */
  List<Node> peekInOrder(Predicate<Node> test) {
    List<Node> nodes = new ArrayList<>();
    for (Node node : byId) {
      if (node != null && node.isAlive() && test.test(node)) {
        nodes.add(node);
      }
    }
    nodes.sort(Comparator.comparingLong(Node::order));
    return nodes;
  }

  Node spawn(@Nullable Node parent, String name, boolean viewOnly) {
    return spawn(parent, name, viewOnly, false);
  }

  /** Spawns a node. If the caller promises not to hand it out, its object may later be reused. */
  Node spawn(@Nullable Node parent, String name, boolean viewOnly, boolean unseen) {
    Objects.requireNonNull(name, "name");
    scene.activity.requireOpen();
    boolean stray = scene.isFrozen() && !viewOnly;
    int id = scene.entities.create();
    Node node = adopt(id, parent, name, viewOnly || stray, unseen && !stray);
    if (stray) {
      scene.discardLater(node);
    }
    return node;
  }

  /** Makes a node for a new Artemis entity. */
  Node adopt(int id, @Nullable Node parent, String name, boolean viewOnly, boolean unseen) {
    Node former = anyUnseen && id < byId.length ? byId[id] : null;
    Node node = former != null ? former : blank();
    node.unseen = unseen;
    anyUnseen |= unseen;
    node.assign(id, viewOnly ? --lastViewGeneration : ++lastGeneration, name, order.reserve(1));
    enter(node, parent);
    return node;
  }

  void despawn(Node root) {
    scene.activity.claimThread();
    restructured(root);
    // The parent counts as seen: a kept root leads to it, and it may be released first.
    names.removed(root.parent(), root);
    hierarchy.unlink(root.id());
    for (int id = root.id(); id != NONE; id = hierarchy.following(id, root.id())) {
      Node node = id == root.id() ? root : peek(id);
      node.lastParent = peekParent(node);
      node.order = -scene.ticks();
      size--;
      scene.components.withdraw(node);
      scene.syncPoint.despawned(node);
    }
  }

  /** Despawns those of some nodes that are still alive, and empties the list. */
  void despawnAll(IntBag ids) {
    for (int first = 0; first < ids.size(); first += BATCH) {
      int end = Math.min(ids.size(), first + BATCH);
      // Only so that the cache misses overlap, which they cannot in the long loop below.
      for (int i = first; i < end; i++) {
        Node node = byId[ids.get(i)];
        touched += (node == null ? 0 : node.id()) + hierarchy.touch(ids.get(i));
      }
      for (int i = first; i < end; i++) {
        if (isAlive(ids.get(i))) {
          peek(ids.get(i)).despawn();
        }
      }
    }
    ids.setSize(0);
  }

  /** Frees the id of a despawned node, once its listeners have run. */
  void release(Node node) {
    if (node.hadVisitable && scene.poses().has(node.id())) {
      scene.poses().remove(node.id());
      node.transform().release();
    }
    if (anyUnseen && scene.spares.collect(node)) {
      return; // It stays in place for the id's next node.
    }
    byId[node.id()] = null;
    handles.release(node);
    Transform shelved = node.extras == null ? null : node.extras.shelved;
    node.extras = null;
    if (shelved != null) {
      NodeExtras.of(node).shelved = shelved; // A snapshot may bring the node back.
    }
    scene.parts.release(node);
  }

  void rename(Node node, String name) {
    scene.activity.claimThread();
    if (node.isFrozen()) {
      return;
    }
    restructured(node);
    names.removed(node.parent(), node);
    node.name = name;
    names.renamed(node.parent(), node);
  }

  void reparent(Node node, @Nullable Node parent, boolean keepWorld) {
    scene.activity.claimThread();
    if (node.isAlive() && node.isFrozen()) {
      return;
    }
    checkNewParent(node, parent);
    Matrix3x2f local = null;
    if (keepWorld) {
      local = node.transform().worldMatrix(new Matrix3x2f());
      if (parent != null) {
        local.mulLocal(parent.transform().inverseWorldMatrix());
      }
    } else if (node.hasTransform() && parent != null) {
      parent.transform();
    }
    relink(node, parent, node.name);
    if (node.hasTransform()) {
      scene.poses().adopted(node.id());
      if (local == null) {
        node.transform().snap();
      } else {
        node.transform().setLocalMatrix(local);
      }
    }
    order.moveToEnd(node);
    scene.syncPoint.changed(node, node.listBits);
  }

  void setVisible(int root, boolean visible) {
    scene.activity.claimThread();
    for (int id = root; id != NONE; ) {
      if (hierarchy.setVisible(id, id == root ? visible : hierarchy.isVisible(id))) {
        scene.poses().touched(id);
        id = hierarchy.following(id, root);
      } else {
        id = hierarchy.followingSubtree(id, root);
      }
    }
  }

  /**
   * Nodes are allocated in batches so that they do not lie between users' components in memory.
   * Passes over components are bound by how many cache lines those take up.
   */
  private Node blank() {
    if (blanksUsed == blanks.length) {
      blanks = new Node[Math.min(size + 1, 256)];
      Arrays.setAll(blanks, unused -> new Node(scene));
      blanksUsed = 0;
    }
    Node node = Objects.requireNonNull(blanks[blanksUsed]);
    blanks[blanksUsed++] = null;
    return node;
  }

  private void enter(Node node, @Nullable Node parent) {
    arrays.reach(node.id());
    if (!node.equals(byId[node.id()])) {
      byId[node.id()] = node;
    }
    size++;
    hierarchy.add(node.id(), idOf(parent));
    names.added(parent, node);
    restructured(node);
  }

  private void relink(Node node, @Nullable Node parent, String name) {
    names.removed(node.parent(), node);
    hierarchy.unlink(node.id());
    node.name = name;
    hierarchy.link(node.id(), idOf(parent));
    names.added(parent, node);
    setVisible(node.id(), hierarchy.isVisible(node.id()));
    restructured(node);
  }

  private void checkNewParent(Node node, @Nullable Node parent) {
    node.requireAlive("reparent");
    if (parent == null) {
      return;
    }
    parent.requireAlive("move a node under");
    if (parent.scene() != scene) {
      throw new IllegalArgumentException(
          "Cannot move " + node + " under " + parent + ": they are in different scenes.");
    }
    if (parent.isViewOnly() && !node.isViewOnly()) {
      throw new IllegalArgumentException(
          "Cannot move " + node + " under " + parent + ": the simulation cannot hang from a view.");
    }
    if (hierarchy.isWithin(parent.id(), node.id())) {
      throw new IllegalArgumentException(
          "Cannot move "
              + node
              + " under "
              + parent
              + ": it would be its own ancestor. Move the descendant out first.");
    }
  }

  private static int idOf(@Nullable Node node) {
    return node == null ? NONE : node.id();
  }
}
