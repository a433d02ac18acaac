package dev.bough.physics.internal;

import static dev.bough.physics.internal.Bodies.DYNAMIC;
import static dev.bough.physics.internal.Bodies.ISLAND;

/**
 * Groups of dynamic bodies that push on each other, and so sleep and wake together. Islands last
 * between steps: they merge as contacts and joints appear, and are split only when a part could
 * sleep. A kinematic body is in no island, and is awake while it moves.
 */
final class Islands {
  /** An island that is partly at rest is checked for having fallen apart once in so many steps. */
  private static final int SPLIT_INTERVAL = 16;

  private static final int SIZE = 0;
  private static final int LOST_A_LINK = 1;
  private static final int RESTING = 2;

  final IdSet awake;

  private final Bodies bodies;
  private final Shapes shapes;
  private final Contacts contacts;
  private final JointTable joints;
  private final Table islands;
  private final Lists members;
  private final IntList unsorted = new IntList();
  private final IntList stack = new IntList();

  Islands(Memory memory, Bodies bodies, Shapes shapes, Contacts contacts, JointTable joints) {
    this.bodies = bodies;
    this.shapes = shapes;
    this.contacts = contacts;
    this.joints = joints;
    awake = new IdSet(memory);
    islands = memory.keep(new Table(3, 0));
    members = new Lists(memory);
  }

  /** Takes in a body that has no contacts that push and no links yet. */
  void add(int body) {
    bodies.setInt(body, ISLAND, -1);
    bodies.forgetMotion(body);
    if (bodies.type(body) == DYNAMIC) {
      enter(islands.allocate(), body);
    }
    wake(body);
  }

  void remove(int body) {
    awake.remove(body);
    int island = bodies.getInt(body, ISLAND);
    if (island >= 0) {
      members.remove(island, body);
      if (--islands.ints[3 * island + SIZE] == 0) {
        islands.free(island);
      }
    }
  }

  /** Notes that two bodies now act on each other, and wakes them. */
  void link(int a, int b) {
    wakeIfDynamic(a);
    wakeIfDynamic(b);
    int first = bodies.getInt(a, ISLAND);
    int second = bodies.getInt(b, ISLAND);
    if (first >= 0 && second >= 0 && first != second) {
      int large = islands.getInt(first, SIZE) >= islands.getInt(second, SIZE) ? first : second;
      int small = first + second - large;
      for (int body = members.first(small); body >= 0; body = members.first(small)) {
        members.remove(small, body);
        enter(large, body);
      }
      islands.ints[3 * large + LOST_A_LINK] |= islands.getInt(small, LOST_A_LINK);
      islands.free(small);
    }
  }

  /** Notes that two bodies act on each other in one way less. */
  void unlink(int a, int b) {
    int island = bodies.getInt(a, ISLAND);
    if (island >= 0 && bodies.getInt(b, ISLAND) >= 0) {
      islands.setInt(island, LOST_A_LINK, 1);
    }
  }

  /** Wakes a body with its island, and starts its wait for sleep anew. */
  void wake(int body) {
    wakeIfDynamic(body);
    bodies.set(body, Bodies.REST_TIME, 0);
    if (bodies.type(body) == Bodies.KINEMATIC && !awake.contains(body)) {
      activate(body);
    }
  }

  /** Wakes whatever rests on a body or hangs from it. */
  void wakeNeighbours(int body) {
    stack.clear();
    pushNeighbours(body);
    for (int i = 0; i < stack.size(); i++) {
      wake(stack.at(i));
    }
  }

  /** Has the contacts of a body looked at in the next step. */
  void activateContacts(int body) {
    for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
      for (int c = contacts.ofShape.first(shape); c >= 0; c = contacts.ofShape.next(c)) {
        contacts.activate(c >> 1);
      }
    }
  }

  /** Puts to sleep the islands that consist of the given bodies alone. */
  void sleep(IntList resting, int step) {
    for (int i = 0; i < resting.size(); i++) {
      int body = resting.at(i);
      int island = bodies.getInt(body, ISLAND);
      if (island < 0) {
        awake.remove(body);
      } else if (bodies.get(body, Bodies.REST_TIME) > 0) {
        islands.ints[3 * island + RESTING]++;
      }
    }
    for (int i = 0; i < resting.size(); i++) {
      int island = bodies.getInt(resting.at(i), ISLAND);
      if (island >= 0 && islands.getInt(island, RESTING) > 0) {
        boolean all = islands.getInt(island, RESTING) == islands.getInt(island, SIZE);
        islands.setInt(island, RESTING, 0);
        if (islands.getInt(island, LOST_A_LINK) == 0) {
          if (all) {
            sleep(island);
          }
        } else if (all || step % SPLIT_INTERVAL == 0) {
          split(island);
        }
      }
    }
  }

  private void sleep(int island) {
    for (int body = members.first(island); body >= 0; body = members.next(body)) {
      awake.remove(body);
      bodies.set(body, Bodies.VX, 0);
      bodies.set(body, Bodies.VY, 0);
      bodies.set(body, Bodies.SPIN, 0);
      bodies.forgetMotion(body);
      for (int j = joints.ofBody.first(body); j >= 0; j = joints.ofBody.next(j)) {
        joints.active.remove(j >> 1);
      }
    }
  }

  private void split(int island) {
    unsorted.clear();
    for (int body = members.first(island); body >= 0; body = members.first(island)) {
      members.remove(island, body);
      bodies.setInt(body, ISLAND, -1);
      unsorted.add(body);
    }
    islands.free(island);
    for (int i = 0; i < unsorted.size(); i++) {
      if (bodies.getInt(unsorted.at(i), ISLAND) < 0) {
        flood(islands.allocate(), unsorted.at(i));
      }
    }
  }

  private void flood(int island, int seed) {
    stack.clear();
    stack.add(seed);
    while (stack.size() > 0) {
      int body = stack.pop();
      if (bodies.getInt(body, ISLAND) < 0) {
        enter(island, body);
        pushNeighbours(body);
      }
    }
  }

  private void pushNeighbours(int body) {
    for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
      for (int c = contacts.ofShape.first(shape); c >= 0; c = contacts.ofShape.next(c)) {
        if (contacts.pushes(c >> 1) && bodies.type(contacts.otherBody(c)) == DYNAMIC) {
          stack.add(contacts.otherBody(c));
        }
      }
    }
    for (int j = joints.ofBody.first(body); j >= 0; j = joints.ofBody.next(j)) {
      if (bodies.type(joints.otherBody(j)) == DYNAMIC) {
        stack.add(joints.otherBody(j));
      }
    }
  }

  private void enter(int island, int body) {
    bodies.setInt(body, ISLAND, island);
    members.add(island, body);
    islands.ints[3 * island + SIZE]++;
  }

  private void wakeIfDynamic(int body) {
    int island = bodies.getInt(body, ISLAND);
    if (island >= 0 && !awake.contains(body)) {
      for (int member = members.first(island); member >= 0; member = members.next(member)) {
        bodies.set(member, Bodies.REST_TIME, 0);
        activate(member);
      }
    }
  }

  private void activate(int body) {
    awake.add(body);
    activateContacts(body);
    for (int j = joints.ofBody.first(body); j >= 0; j = joints.ofBody.next(j)) {
      if (bodies.type(body) == DYNAMIC) {
        joints.active.add(j >> 1);
      }
    }
  }
}
