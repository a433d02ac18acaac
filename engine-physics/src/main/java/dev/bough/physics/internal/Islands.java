package dev.bough.physics.internal;

import static dev.bough.physics.internal.Bodies.DYNAMIC;
import static dev.bough.physics.internal.Bodies.ISLAND;

import java.util.function.IntPredicate;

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
  // For each body, the seed of the search for a resting part that reached it in this step, or 0.
  private final IntList searched = new IntList();
  private final IntList part = new IntList();
  private final IntPredicate admit = this::admit;
  private final IntPredicate wakeAndGoOn = this::wakeAndGoOn;
  private int searchSeed;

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
      leave(island, body);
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
    allNeighbours(body, wakeAndGoOn);
  }

  private boolean wakeAndGoOn(int body) {
    wake(body);
    return true;
  }

  /** Has the contacts of a body looked at in the next step. */
  void activateContacts(int body) {
    for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
      for (int c = contacts.ofShape.first(shape); c >= 0; c = contacts.ofShape.next(c)) {
        contacts.activate(c >> 1);
      }
    }
  }

  /** Puts to sleep the islands, and the loose parts of islands, that have only the given bodies. */
  void sleep(IntList resting, int step) {
    for (int i = 0; i < resting.size(); i++) {
      int body = resting.at(i);
      int island = bodies.getInt(body, ISLAND);
      if (island < 0) {
        awake.remove(body);
      } else if (rests(body)) {
        islands.ints[3 * island + RESTING]++;
      }
    }
    searched.reach(bodies.rows);
    for (int i = 0; i < resting.size(); i++) {
      int body = resting.at(i);
      int island = bodies.getInt(body, ISLAND);
      if (island >= 0 && awake.contains(body) && rests(body)) {
        boolean all = islands.getInt(island, RESTING) == islands.getInt(island, SIZE);
        if (islands.getInt(island, LOST_A_LINK) == 0) {
          if (all) {
            sleep(island);
          }
        } else if ((all || step % SPLIT_INTERVAL == 0) && findRestingPart(body)) {
          sleep(splitOffPart(island));
        }
      }
    }
    for (int i = 0; i < resting.size(); i++) {
      int island = bodies.getInt(resting.at(i), ISLAND);
      searched.ints[resting.at(i)] = 0;
      if (island >= 0) {
        islands.setInt(island, RESTING, 0);
      }
    }
  }

  private boolean rests(int body) {
    return bodies.get(body, Bodies.REST_TIME) >= Tolerances.SLEEP_DELAY;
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
      for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
        for (int c = contacts.ofShape.first(shape); c >= 0; c = contacts.ofShape.next(c)) {
          contacts.flag(c >> 1, Contacts.STEADY, false);
        }
      }
    }
  }

  /**
   * Lists all that hangs together with a body, and returns whether all of that rests. It gives up
   * at the first body that does not, or that an earlier search reached, so a busy heap costs
   * little.
   */
  private boolean findRestingPart(int seed) {
    part.clear();
    searchSeed = seed;
    boolean open = admit(seed);
    for (int i = 0; open && i < part.size(); i++) {
      open = allNeighbours(part.at(i), admit);
    }
    return open;
  }

  private boolean admit(int body) {
    if (searched.ints[body] == 0 && rests(body)) {
      searched.ints[body] = searchSeed;
      part.add(body);
    }
    return searched.ints[body] == searchSeed;
  }

  /** Makes the part that was found an island of its own, and returns that. */
  private int splitOffPart(int island) {
    islands.ints[3 * island + RESTING] -= part.size();
    for (int i = 0; i < part.size(); i++) {
      leave(island, part.at(i));
    }
    int own = islands.allocate();
    for (int i = 0; i < part.size(); i++) {
      enter(own, part.at(i));
    }
    return own;
  }

  /** Tests the dynamic bodies that a body pushes or is joined to, until one fails. */
  private boolean allNeighbours(int body, IntPredicate test) {
    for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
      for (int c = contacts.ofShape.first(shape); c >= 0; c = contacts.ofShape.next(c)) {
        if (contacts.pushes(c >> 1) && fails(contacts.otherBody(c), test)) {
          return false;
        }
      }
    }
    for (int j = joints.ofBody.first(body); j >= 0; j = joints.ofBody.next(j)) {
      if (fails(joints.otherBody(j), test)) {
        return false;
      }
    }
    return true;
  }

  private boolean fails(int body, IntPredicate test) {
    return bodies.type(body) == DYNAMIC && !test.test(body);
  }

  private void enter(int island, int body) {
    bodies.setInt(body, ISLAND, island);
    members.add(island, body);
    islands.ints[3 * island + SIZE]++;
  }

  private void leave(int island, int body) {
    members.remove(island, body);
    if (--islands.ints[3 * island + SIZE] == 0) {
      islands.free(island);
    }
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
