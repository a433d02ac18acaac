package dev.bough.core.scene;

import static dev.bough.core.internal.Hierarchy.NONE;

import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.IntColumn;
import java.lang.invoke.VarHandle;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds nodes by name. A parent gets an index once a search has to pass many of its children. */
final class NameIndex {
  private static final int MOST_SCANNED = 16;
  private static final int NOT_AMONG_SCANNED = NONE - 1;

  /** The children of one parent by name. */
  static final class Children {
    private final Map<String, Namesakes> byName = new HashMap<>();
    private int lastPlace;
  }

  /** A ring of siblings with one name, in sibling order until one gets it by being renamed. */
  private static final class Namesakes {
    int head = NONE;
    boolean inOrder = true;

    /** Their ids by their places, once they are looked for while out of order. */
    @Nullable TreeMap<Integer, Integer> byPlace;
  }

  // The links of the rings, by node id.
  private final IntColumn next = new IntColumn();
  private final IntColumn previous = new IntColumn();

  /** By node id, a number that rises from each sibling to the next. */
  private final IntColumn places = new IntColumn();

  private final NodeTable nodes;
  private @Nullable Children roots;

  NameIndex(NodeTable nodes) {
    this.nodes = nodes;
  }

  @Nullable Node find(@Nullable Node start, String path) {
    Node at = path.startsWith("/") ? null : start;
    for (int from = 0, to; from < path.length(); from = to + 1) {
      to = path.indexOf('/', from);
      to = to < 0 ? path.length() : to;
      if (isAt(path, from, to, "..")) {
        if (at == null) {
          return null;
        }
        at = at.parent();
      } else if (to > from && !isAt(path, from, to, ".")) {
        at = child(at, path, from, to);
        if (at == null) {
          return null;
        }
      }
    }
    return at;
  }

  @Nullable Node child(@Nullable Node parent, String name) {
    return child(parent, name, 0, name.length());
  }

  /** Finds the child whose name is a stretch of a path. */
  private @Nullable Node child(@Nullable Node parent, String path, int from, int to) {
    int parentId = parent == null ? NONE : parent.id();
    Children index = indexOf(parent);
    if (index == null) {
      int id = scan(parentId, path, from, to);
      if (id != NOT_AMONG_SCANNED) {
        return id == NONE ? null : nodes.get(id);
      }
      index = makeIndex(parent, parentId);
    }
    Namesakes namesakes = index.byName.get(path.substring(from, to));
    if (namesakes == null) {
      return null;
    }
    return nodes.get(namesakes.inOrder ? namesakes.head : oldestOf(namesakes));
  }

  private synchronized int oldestOf(Namesakes namesakes) {
    if (namesakes.byPlace == null) {
      namesakes.byPlace = new TreeMap<>();
      for (int id = namesakes.head; namesakes.byPlace.put(places.get(id), id) == null; ) {
        id = next.get(id);
      }
    }
    return namesakes.byPlace.firstEntry().getValue();
  }

  /** The threads of a parallel pass may search at the same time. */
  private synchronized Children makeIndex(@Nullable Node parent, int parentId) {
    Children index = indexOf(parent);
    if (index == null) {
      index = new Children();
      Hierarchy tree = nodes.hierarchy;
      for (int id = tree.firstIn(parentId); id != NONE; id = tree.nextSibling(id)) {
        addLast(index, nodes.peek(id));
      }
      VarHandle.releaseFence(); // Another thread must find it whole.
      setIndexOf(parent, index);
    }
    return index;
  }

  private void addLast(Children index, Node child) {
    places.set(child.id(), ++index.lastPlace);
    add(index, child);
  }

  private void add(Children index, Node child) {
    Namesakes namesakes = index.byName.computeIfAbsent(child.name, unused -> new Namesakes());
    if (namesakes.head == NONE) {
      namesakes.head = child.id();
      link(child.id(), child.id());
      return;
    }
    int last = previous.get(namesakes.head);
    namesakes.inOrder &= places.get(last) < places.get(child.id());
    if (namesakes.byPlace != null) {
      namesakes.byPlace.put(places.get(child.id()), child.id());
    }
    link(last, child.id());
    link(child.id(), namesakes.head);
  }

  private void remove(Children index, Node child) {
    int id = child.id();
    if (next.get(id) == id) {
      index.byName.remove(child.name);
      return;
    }
    Namesakes namesakes = Objects.requireNonNull(index.byName.get(child.name));
    namesakes.head = namesakes.head == id ? next.get(id) : namesakes.head;
    if (namesakes.byPlace != null) {
      namesakes.byPlace.remove(places.get(id));
    }
    link(previous.get(id), next.get(id));
  }

  private void link(int before, int after) {
    next.set(before, after);
    previous.set(after, before);
  }

  private int scan(int parentId, String path, int from, int to) {
    int id = nodes.hierarchy.firstIn(parentId);
    for (int scanned = 0; scanned < MOST_SCANNED; scanned++) {
      if (id == NONE || isAt(path, from, to, nodes.peek(id).name)) {
        return id;
      }
      id = nodes.hierarchy.nextSibling(id);
    }
    return NOT_AMONG_SCANNED;
  }

  private static boolean isAt(String path, int from, int to, String name) {
    return name.length() == to - from && path.startsWith(name, from);
  }

  void added(@Nullable Node parent, Node child) {
    Children index = indexOf(parent);
    if (index != null && index.lastPlace == Integer.MAX_VALUE) {
      setIndexOf(parent, null);
    } else if (index != null) {
      addLast(index, child);
    }
  }

  void removed(@Nullable Node parent, Node child) {
    Children index = indexOf(parent);
    if (index != null) {
      remove(index, child);
    }
  }

  /** Notes a child's new name, after {@link #removed} under its old one. */
  void renamed(@Nullable Node parent, Node child) {
    Children index = indexOf(parent);
    if (index != null) {
      add(index, child);
    }
  }

  private @Nullable Children indexOf(@Nullable Node parent) {
    if (parent == null) {
      return roots;
    }
    return parent.extras == null ? null : parent.extras.childrenByName;
  }

  private void setIndexOf(@Nullable Node parent, @Nullable Children index) {
    if (parent == null) {
      roots = index;
    } else {
      NodeExtras.of(parent).childrenByName = index;
    }
  }
}
