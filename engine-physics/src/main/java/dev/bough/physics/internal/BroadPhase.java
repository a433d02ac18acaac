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

  final Tree fixed;
  final Tree kinematic;
  final Tree dynamic;

  private final Bodies bodies;
  private final Shapes shapes;
  private final Contacts contacts;
  private final JointTable joints;
  private final IdSet moved;
  private final Bounds bounds = new Bounds();
  private final IntList stack = new IntList();
  private final IntList found = new IntList();
  private final IntList fresh = new IntList();
  // For each shape, 1 while it is known to have a contact with the shape being paired.
  private final Table known = new Table(1, 0);

  BroadPhase(Memory memory, Bodies bodies, Shapes shapes, Contacts contacts, JointTable joints) {
    this.bodies = bodies;
    this.shapes = shapes;
    this.contacts = contacts;
    this.joints = joints;
    fixed = new Tree(memory);
    kinematic = new Tree(memory);
    dynamic = new Tree(memory);
    moved = new IdSet(memory);
  }

  void add(int shape) {
    loosen(shape);
    shapes.setInt(shape, Shapes.LEAF, treeOf(shape).add(shape, bounds));
  }

  void remove(int shape) {
    treeOf(shape).remove(shapes.getInt(shape, Shapes.LEAF));
    moved.remove(shape);
  }

  /** Gives a shape a new box at once. */
  void refit(int shape) {
    loosen(shape);
    treeOf(shape).move(shapes.getInt(shape, Shapes.LEAF), bounds);
  }

  /** Has a shape's neighbours looked for again. */
  void touch(int shape) {
    moved.add(shape);
  }

  /** Returns whether a shape is still well within its loose box. Any thread may ask. */
  boolean covers(int shape, Bounds scratch) {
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
    for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
      if (!covers(shape, bounds)) {
        refit(shape);
      }
    }
  }

  /** Makes the contacts that the shapes with new boxes lack. */
  void pair() {
    known.reach(shapes.rows);
    while (moved.size() > 0) {
      int shape = moved.at(moved.size() - 1);
      moved.remove(shape);
      pair(shape);
    }
  }

  private void pair(int shape) {
    bounds.set(shapes.floats, shape * Shapes.FLOATS);
    found.clear();
    dynamic.collect(bounds, stack, found);
    kinematic.collect(bounds, stack, found);
    if (shapes.bodyType(shape) != Bodies.FIXED) {
      fixed.collect(bounds, stack, found);
    }
    markPartners(shape, 1);
    fresh.clear();
    for (int i = 0; i < found.size(); i++) {
      int other = found.at(i);
      if (known.ints[other] != 1 && mayMeet(shape, other)) {
        fresh.add(other);
      }
    }
    markPartners(shape, -1);
    fresh.sort();
    for (int i = 0; i < fresh.size(); i++) {
      contacts.add(shape, fresh.at(i));
    }
  }

  private void markPartners(int shape, int mark) {
    for (int item = contacts.ofShape.first(shape); item >= 0; item = contacts.ofShape.next(item)) {
      known.ints[contacts.otherShape(item)] = mark;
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

  private Tree treeOf(int shape) {
    int type = shapes.bodyType(shape);
    return type == Bodies.DYNAMIC ? dynamic : type == Bodies.FIXED ? fixed : kinematic;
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
    moved.add(shape);
  }
}
