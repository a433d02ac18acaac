package dev.bough.physics.internal;

/**
 * One doubly linked list of items per owner, such as the shapes of each body; -1 ends a list. An
 * item with two owners, such as a contact, is listed as {@code 2 * id} and {@code 2 * id + 1}.
 */
public final class Lists {
  // One more than each owner's first item, so that a new row is an empty list.
  private final IntList heads;
  private final IntList links;

  Lists(Memory memory) {
    heads = memory.keep(new IntList());
    links = memory.keep(new IntList());
  }

  public int first(int owner) {
    return owner < heads.rows ? heads.ints[owner] - 1 : -1;
  }

  public int next(int item) {
    return links.ints[2 * item];
  }

  /** Puts an item at the front of its owner's list. */
  void add(int owner, int item) {
    heads.reach(owner);
    links.reach(2 * item + 1);
    int next = heads.ints[owner] - 1;
    links.ints[2 * item] = next;
    links.ints[2 * item + 1] = -1;
    if (next >= 0) {
      links.ints[2 * next + 1] = item;
    }
    heads.ints[owner] = item + 1;
  }

  void remove(int owner, int item) {
    int next = links.ints[2 * item];
    int previous = links.ints[2 * item + 1];
    if (next >= 0) {
      links.ints[2 * next + 1] = previous;
    }
    if (previous >= 0) {
      links.ints[2 * previous] = next;
    } else {
      heads.ints[owner] = next + 1;
    }
  }
}
