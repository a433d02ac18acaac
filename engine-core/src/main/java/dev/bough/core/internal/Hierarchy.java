package dev.bough.core.internal;

import java.util.Arrays;

/** A forest of ids in int arrays, with siblings in insertion order and inherited visibility. */
public final class Hierarchy {
  /** No node: the parent of a root, the child of a leaf, the end of a list. */
  public static final int NONE = -1;

  private static final byte HIDDEN = 1;
  private static final byte UNDER_HIDDEN = 2;

  private int[] parent = {};
  private int[] firstChild = {};
  private int[] next = {};
  // The first sibling's entry is the last sibling, so that appending takes one step.
  private int[] previous = {};
  private byte[] hidden = {};
  private int firstRoot = NONE;

  /** Returns a power-of-two length for an array that must hold an index. */
  public static int capacityFor(int index) {
    return Math.max(16, Integer.highestOneBit(index) << 1);
  }

  /** Adds a visible leaf as the last child of a parent, or as the last root. */
  public void add(int id, int newParent) {
    if (id >= parent.length) {
      grow(capacityFor(id));
    }
    firstChild[id] = NONE;
    hidden[id] = newParent == NONE || isShown(newParent) ? 0 : UNDER_HIDDEN;
    link(id, newParent);
  }

  /** Makes an unlinked id the last child of a parent, or the last root. */
  public void link(int id, int newParent) {
    parent[id] = newParent;
    next[id] = NONE;
    int first = firstIn(newParent);
    if (first == NONE) {
      setFirstIn(newParent, id);
      previous[id] = id;
    } else {
      int last = previous[first];
      next[last] = id;
      previous[id] = last;
      previous[first] = id;
    }
  }

  /** Takes an id out of its siblings. It keeps its children, and still knows its parent. */
  public void unlink(int id) {
    int first = firstIn(parent[id]);
    int after = next[id];
    int before = previous[id];
    if (id == first) {
      setFirstIn(parent[id], after);
    } else {
      next[before] = after;
    }
    previous[after == NONE ? first : after] = before;
  }

  public int parent(int id) {
    return parent[id];
  }

  public int firstChild(int id) {
    return firstChild[id];
  }

  /** Returns the first child of an id, or the first root for {@link #NONE}. */
  public int firstIn(int id) {
    return id == NONE ? firstRoot : firstChild[id];
  }

  public int nextSibling(int id) {
    return next[id];
  }

  /** Returns what follows an id in a depth-first pass over the subtree of a root. */
  public int following(int id, int root) {
    return firstChild[id] != NONE ? firstChild[id] : followingSubtree(id, root);
  }

  /** As {@link #following}, but passes over the descendants of the id. */
  public int followingSubtree(int id, int root) {
    for (int at = id; at != root; at = parent[at]) {
      if (next[at] != NONE) {
        return next[at];
      }
    }
    return NONE;
  }

  /** Returns whether an id is the root given or lies below it. */
  public boolean isWithin(int id, int root) {
    if (firstChild[root] == NONE) {
      return id == root;
    }
    int at = id;
    while (at != NONE && at != root) {
      at = parent[at];
    }
    return at == root;
  }

  /** Returns whether the id itself is visible, whatever its ancestors are. */
  public boolean isVisible(int id) {
    return (hidden[id] & HIDDEN) == 0;
  }

  /** Returns whether the id and all its ancestors are visible. */
  public boolean isShown(int id) {
    return hidden[id] == 0;
  }

  /**
   * Sets the id's own visibility and takes over its parent's. When that changes {@link #isShown},
   * which is what this returns, the same has to be done for its children.
   */
  public boolean setVisible(int id, boolean visible) {
    boolean wasShown = isShown(id);
    boolean parentShown = parent[id] == NONE || isShown(parent[id]);
    hidden[id] = (byte) ((visible ? 0 : HIDDEN) | (parentShown ? 0 : UNDER_HIDDEN));
    return wasShown != isShown(id);
  }

  private void setFirstIn(int id, int first) {
    if (id == NONE) {
      firstRoot = first;
    } else {
      firstChild[id] = first;
    }
  }

  private void grow(int capacity) {
    parent = Arrays.copyOf(parent, capacity);
    firstChild = Arrays.copyOf(firstChild, capacity);
    next = Arrays.copyOf(next, capacity);
    previous = Arrays.copyOf(previous, capacity);
    hidden = Arrays.copyOf(hidden, capacity);
  }
}
