package dev.bough.physics.internal;

/** A set of ids that is also a dense list. Removing moves the last member into the gap. */
public final class IdSet {
  final IntList members;
  // One more than each id's position, so that a new row is no member.
  private final IntList positions;

  IdSet(Memory memory) {
    members = memory.keep(new IntList());
    positions = memory.keep(new IntList());
  }

  public int size() {
    return members.rows;
  }

  public int at(int position) {
    return members.ints[position];
  }

  /** Returns where an id stands in the list, or -1. */
  int position(int id) {
    return id < positions.rows ? positions.ints[id] - 1 : -1;
  }

  public boolean contains(int id) {
    return position(id) >= 0;
  }

  void add(int id) {
    positions.reach(id);
    if (positions.ints[id] == 0) {
      members.add(id);
      positions.ints[id] = members.rows;
    }
  }

  /** Takes the order of a list that has the same members. */
  void reorder(IntList order) {
    for (int i = 0; i < order.size(); i++) {
      members.ints[i] = order.at(i);
      positions.ints[order.at(i)] = i + 1;
    }
  }

  void remove(int id) {
    int position = position(id);
    if (position >= 0) {
      int last = members.pop();
      members.ints[position] = last;
      positions.ints[last] = position + 1;
      positions.ints[id] = 0;
    }
  }
}
