package dev.bough.physics.internal;

import static dev.bough.physics.internal.Tolerances.MARGIN;

/**
 * Keeps a loose box around each shape, and makes a contact for each pair of boxes that overlap. A
 * box reaches ahead of its shape, so that a moving shape needs a new one only every few steps. The
 * contacts made, and their order, do not depend on the layout of the trees.
 */
final class BroadPhase {
  private static final float SECONDS_AHEAD = 0.25f;
  private static final float SIZES_AHEAD = 4;
  private static final float SLACK = 0.1f;

  final Forest forest;

  private final Bodies bodies;
  private final Shapes shapes;
  private final Contacts contacts;
  private final JointTable joints;
  private final IdSet moved;
  private final Bounds bounds = new Bounds();
  private final IntList found = new IntList();
  private final IntList fresh = new IntList();
  // For each shape, the number of the last search whose shape had a contact with it already.
  private final IntList known = new IntList();
  private int searches;

  BroadPhase(Memory memory, Bodies bodies, Shapes shapes, Contacts contacts, JointTable joints) {
    this.bodies = bodies;
    this.shapes = shapes;
    this.contacts = contacts;
    this.joints = joints;
    forest = new Forest(memory);
    moved = new IdSet(memory);
  }

  void add(int shape) {
    loosen(shape);
    shapes.setInt(shape, Shapes.LEAF, forest.add(shapes.bodyType(shape), shape, bounds));
  }

  void remove(int shape) {
    forest.remove(shapes.getInt(shape, Shapes.LEAF));
    moved.remove(shape);
  }

  /** Gives a shape a new box at once. */
  void refit(int shape) {
    loosen(shape);
    forest.move(shapes.bodyType(shape), shapes.getInt(shape, Shapes.LEAF), bounds);
  }

  /** Has a shape's neighbours looked for again. */
  void touch(int shape) {
    moved.add(shape);
  }

  /**
   * Measures a body's {@link Bodies#ROOM}, and returns whether its shapes are all still well within
   * their loose boxes. Any thread may ask.
   */
  boolean measureRoom(int body, Bounds scratch) {
    float[] loose = shapes.floats;
    float left = Float.MAX_VALUE;
    float below = Float.MAX_VALUE;
    float right = Float.MAX_VALUE;
    float above = Float.MAX_VALUE;
    for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
      if (!covers(shape, scratch)) {
        return false;
      }
      int at = shape * Shapes.FLOATS;
      left = Math.min(left, scratch.minX - loose[at]);
      below = Math.min(below, scratch.minY - loose[at + 1]);
      right = Math.min(right, loose[at + 2] - scratch.maxX);
      above = Math.min(above, loose[at + 3] - scratch.maxY);
    }
    float x = bodies.get(body, Bodies.X);
    float y = bodies.get(body, Bodies.Y);
    scratch.set(x - left, y - below, x + right, y + above);
    scratch.store(bodies.floats, body * Bodies.FLOATS + Bodies.ROOM);
    return true;
  }

  private boolean covers(int shape, Bounds scratch) {
    shapes.bounds(shape, scratch);
    scratch.grow(MARGIN / 2);
    return scratch.isInside(shapes.floats, shape * Shapes.FLOATS);
  }

  /** Returns whether a shape has a contact with all that lies within some bounds. */
  boolean isPairedWithin(int shape, Bounds area) {
    return area.isInside(shapes.floats, shape * Shapes.FLOATS) && !moved.contains(shape);
  }

  /** Gives new boxes to those shapes of a body that left theirs. */
  void follow(int body) {
    bodies.forgetRoom(body);
    for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
      if (!covers(shape, bounds)) {
        refit(shape);
      }
    }
  }

  /** Makes the contacts that the shapes with new boxes lack. */
  void pair() {
    if (searches > Integer.MAX_VALUE / 2) {
      searches = 0;
      known.reset(0, -1);
    }
    known.reach(shapes.rows);
    while (moved.size() > 0) {
      int shape = moved.at(moved.size() - 1);
      moved.remove(shape);
      pair(shape);
    }
  }

  private void pair(int shape) {
    int firstType = shapes.bodyType(shape) == Bodies.FIXED ? Bodies.KINEMATIC : Bodies.FIXED;
    found.clear();
    forest.collectAround(shapes.getInt(shape, Shapes.LEAF), firstType, found);
    int search = ++searches;
    for (int item = contacts.ofShape.first(shape); item >= 0; item = contacts.ofShape.next(item)) {
      known.ints[contacts.otherShape(item)] = search;
    }
    bounds.set(shapes.floats, shape * Shapes.FLOATS);
    fresh.clear();
    for (int i = 0; i < found.size(); i++) {
      int other = found.at(i);
      if (known.ints[other] != search
          && bounds.overlaps(shapes.floats, other * Shapes.FLOATS)
          && mayMeet(shape, other)) {
        fresh.add(other);
      }
    }
    fresh.sort();
    for (int i = 0; i < fresh.size(); i++) {
      contacts.add(shape, fresh.at(i));
    }
  }

  /** Returns whether two shapes collide, or one senses the other. */
  boolean mayMeet(int a, int b) {
    int bodyA = shapes.body(a);
    int bodyB = shapes.body(b);
    if (bodyA == bodyB || !shapes.filtersPass(a, b)) {
      return false;
    }
    int flagsA = shapes.getInt(a, Shapes.FLAGS);
    int flagsB = shapes.getInt(b, Shapes.FLAGS);
    if ((flagsA & flagsB & Shapes.LINK) != 0) {
      return false;
    }
    if (((flagsA | flagsB) & Shapes.SENSOR) != 0) {
      return bodies.type(bodyA) != Bodies.FIXED || bodies.type(bodyB) != Bodies.FIXED;
    }
    return (bodies.type(bodyA) == Bodies.DYNAMIC || bodies.type(bodyB) == Bodies.DYNAMIC)
        && !joints.keepApart(bodyA, bodyB);
  }

  private void loosen(int shape) {
    shapes.bounds(shape, bounds);
    float size = Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY);
    boolean still = shapes.bodyType(shape) == Bodies.FIXED;
    bounds.grow(MARGIN + (still ? 0 : Math.min(SLACK, size / 8)));
    float dx = bodies.get(shapes.body(shape), Bodies.VX);
    float dy = bodies.get(shapes.body(shape), Bodies.VY);
    float ahead = Math.min(SECONDS_AHEAD, SIZES_AHEAD * size / (Floats.length(dx, dy) + 1e-9f));
    bounds.sweep(ahead * dx, ahead * dy);
    bounds.store(shapes.floats, shape * Shapes.FLOATS);
    bodies.forgetRoom(shapes.body(shape));
    moved.add(shape);
  }
}
