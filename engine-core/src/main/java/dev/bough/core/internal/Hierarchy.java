package dev.bough.core.internal;

/** A forest of ids in an int array, with siblings in insertion order and inherited visibility. */
public final class Hierarchy {
  /** No node: the parent of a root, the child of a leaf, the end of a list. */
  public static final int NONE = -1;

  private static final byte HIDDEN = 1;
  private static final byte UNDER_HIDDEN = 2;

  // The links of a node lie side by side, so that an edit misses the cache once for each node.
  private static final int PARENT = 0;
  private static final int FIRST_CHILD = 1;
  private static final int NEXT = 2;

  /** For a first sibling this is the last one, so that appending takes one step. */
  private static final int PREVIOUS = 3;

  private static final int LINKS = 4;

  private int[] links = new int[LINKS];
  private byte[] hidden = {};
  private final ColumnArrays arrays = new ColumnArrays(this, Hierarchy.class);
  private int firstRoot = NONE;
  private boolean anyEverHidden;

  /** Adds a visible leaf as the last child of a parent, or as the last root. */
  public void add(int id, int newParent) {
    arrays.reach(id);
    links[id * LINKS + FIRST_CHILD] = NONE;
    hidden[id] = newParent == NONE || isShown(newParent) ? 0 : UNDER_HIDDEN;
    link(id, newParent);
  }

  /** Makes an unlinked id the last child of a parent, or the last root. */
  public void link(int id, int newParent) {
    links[id * LINKS + PARENT] = newParent;
    links[id * LINKS + NEXT] = NONE;
    int first = firstIn(newParent);
    if (first == NONE) {
      setFirstIn(newParent, id);
      links[id * LINKS + PREVIOUS] = id;
    } else {
      int last = links[first * LINKS + PREVIOUS];
      links[last * LINKS + NEXT] = id;
      links[id * LINKS + PREVIOUS] = last;
      links[first * LINKS + PREVIOUS] = id;
    }
  }

  /** Takes an id out of its siblings. It keeps its children, and still knows its parent. */
  public void unlink(int id) {
    int first = firstIn(links[id * LINKS + PARENT]);
    int after = links[id * LINKS + NEXT];
    int before = links[id * LINKS + PREVIOUS];
    if (id == first) {
      setFirstIn(links[id * LINKS + PARENT], after);
    } else {
      links[before * LINKS + NEXT] = after;
    }
    links[(after == NONE ? first : after) * LINKS + PREVIOUS] = before;
  }

  /** Reads what unlinking an id would, to bring it into the cache. The result means nothing. */
  public int touch(int id) {
    return links[links[id * LINKS + PREVIOUS] * LINKS]
        + links[Math.max(0, nextSibling(id)) * LINKS];
  }

  public int parent(int id) {
    return links[id * LINKS + PARENT];
  }

  public int firstChild(int id) {
    return links[id * LINKS + FIRST_CHILD];
  }

  /** Returns the first child of an id, or the first root for {@link #NONE}. */
  public int firstIn(int id) {
    return id == NONE ? firstRoot : links[id * LINKS + FIRST_CHILD];
  }

  public int nextSibling(int id) {
    return links[id * LINKS + NEXT];
  }

  /** Returns what follows an id in a depth-first pass over the subtree of a root. */
  public int following(int id, int root) {
    return links[id * LINKS + FIRST_CHILD] != NONE
        ? links[id * LINKS + FIRST_CHILD]
        : followingSubtree(id, root);
  }

  /** As {@link #following}, but passes over the descendants of the id. */
  public int followingSubtree(int id, int root) {
    for (int at = id; at != root; at = links[at * LINKS + PARENT]) {
      if (links[at * LINKS + NEXT] != NONE) {
        return links[at * LINKS + NEXT];
      }
    }
    return NONE;
  }

  /** Returns whether an id is the root given or lies below it. */
  public boolean isWithin(int id, int root) {
    if (links[root * LINKS + FIRST_CHILD] == NONE) {
      return id == root;
    }
    int at = id;
    while (at != NONE && at != root) {
      at = links[at * LINKS + PARENT];
    }
    return at == root;
  }

  /** Returns whether the id itself is visible, whatever its ancestors are. */
  public boolean isVisible(int id) {
    return (hidden[id] & HIDDEN) == 0;
  }

  /** Returns those of some of the 64 ids from a first one on that are not shown. */
  public long hiddenAmong(int firstId, long ids) {
    long found = 0;
    for (long rest = anyEverHidden ? ids : 0; rest != 0; rest &= rest - 1) {
      found |= isShown(firstId + Long.numberOfTrailingZeros(rest)) ? 0 : Long.lowestOneBit(rest);
    }
    return found;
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
    anyEverHidden |= !visible;
    boolean wasShown = isShown(id);
    boolean parentShown = links[id * LINKS + PARENT] == NONE || isShown(links[id * LINKS + PARENT]);
    hidden[id] = (byte) ((visible ? 0 : HIDDEN) | (parentShown ? 0 : UNDER_HIDDEN));
    return wasShown != isShown(id);
  }

  private void setFirstIn(int id, int first) {
    if (id == NONE) {
      firstRoot = first;
    } else {
      links[id * LINKS + FIRST_CHILD] = first;
    }
  }
}
