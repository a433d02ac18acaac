package dev.bough.physics.internal;

import static dev.bough.physics.internal.Tolerances.SLOP;

import dev.bough.core.math.Trig;

/**
 * Continuous collision: takes a fast body back to where it first met something in this step, and
 * leaves the bounce to the next one. All bodies are swept against fixed and kinematic shapes, and
 * bullets against dynamic ones too.
 */
final class Sweeper {
  private static final float AT_ONCE = Float.MIN_NORMAL;

  private final Bodies bodies;
  private final Shapes shapes;
  private final Contacts contacts;
  private final BroadPhase broadPhase;

  private final Proximity proximity = new Proximity();
  private final RayTest rayTest = new RayTest();
  private final Bounds bounds = new Bounds();
  private final Piece moving = new Piece();
  private final Piece target = new Piece();
  private final IntList found = new IntList();

  /** Pairs of shapes, of which one is a sensor, with the time at which they met. */
  private final Table crossings = new Table(2, 1);

  private float time;
  private int struck;

  Sweeper(Bodies bodies, Shapes shapes, Contacts contacts, BroadPhase broadPhase) {
    this.bodies = bodies;
    this.shapes = shapes;
    this.contacts = contacts;
    this.broadPhase = broadPhase;
  }

  /** Sweeps a body over its last step, and returns the share of that step which it keeps. */
  float sweep(int body) {
    crossings.resize(0);
    float kept = stopAtFirst(body, bodies.has(body, Bodies.BULLET));
    if (kept < 1 && bodies.type(struck) != Bodies.FIXED) {
      // Keeping its place beside a moving body may have carried it into a wall.
      stopAtFirst(body, false);
    }
    for (int i = 0; i < crossings.rows; i++) {
      if (crossings.get(i, 0) < kept) {
        markCrossed(crossings.getInt(i, 0), crossings.getInt(i, 1));
      }
    }
    return kept;
  }

  private float stopAtFirst(int body, boolean dynamicToo) {
    float dx = bodies.get(body, Bodies.MOVED_X);
    float dy = bodies.get(body, Bodies.MOVED_Y);
    float turn = bodies.get(body, Bodies.TURNED);
    time = 1;
    for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
      shapes.bounds(shape, bounds);
      bounds.sweep(-dx, -dy);
      bounds.grow(Math.min(Math.abs(turn), 2) * bodies.get(body, Bodies.REACH));
      found.clear();
      boolean paired = broadPhase.isPairedWithin(shape, bounds);
      if (paired) {
        collectPairedWalls(shape);
      }
      broadPhase.forest.collect(
          bounds,
          paired ? Bodies.KINEMATIC : Bodies.FIXED,
          dynamicToo ? Bodies.DYNAMIC : Bodies.KINEMATIC,
          found);
      found.sort();
      for (int i = 0; i < found.size(); i++) {
        if (broadPhase.mayMeet(shape, found.at(i))) {
          meet(body, shape, found.at(i));
        }
      }
    }
    if (time < 1) {
      float back = 1 - time;
      float x = bodies.get(struck, Bodies.MOVED_X) - dx;
      float y = bodies.get(struck, Bodies.MOVED_Y) - dy;
      bodies.advance(body, back * x, back * y, -back * turn);
      bodies.face(body);
    }
    return time;
  }

  // While a shape stays within its loose box, its contacts already name every wall in reach.
  private void collectPairedWalls(int shape) {
    for (int item = contacts.ofShape.first(shape); item >= 0; item = contacts.ofShape.next(item)) {
      int other = contacts.otherShape(item);
      if (bodies.type(contacts.otherBody(item)) == Bodies.FIXED
          && contacts.leewayLeft(item >> 1) <= 0
          && bounds.overlaps(shapes.floats, other * Shapes.FLOATS)) {
        found.add(other);
      }
    }
  }

  // Works in the frame of the other body as it is now, which has no turning of its own.
  private void meet(int body, int shape, int other) {
    int otherBody = shapes.body(other);
    float dx = bodies.get(body, Bodies.MOVED_X) - bodies.get(otherBody, Bodies.MOVED_X);
    float dy = bodies.get(body, Bodies.MOVED_Y) - bodies.get(otherBody, Bodies.MOVED_Y);
    float turn = bodies.get(body, Bodies.REACH) > 0 ? bodies.get(body, Bodies.TURNED) : 0;
    float angle = bodies.get(body, Bodies.ANGLE) - turn;
    float cos = Trig.cos(angle);
    float sin = Trig.sin(angle);
    shapes.inWorld(other, bodies.get(body, Bodies.X) - dx, bodies.get(body, Bodies.Y) - dy, target);
    shapes.posed(shape, 0, 0, cos, sin, moving);

    if (moving.radius + target.radius == 0) {
      // Stopping a little inside, not a little short, lets a box slide along a row of tiles.
      moving.inset(2 * SLOP);
    }
    proximity.set(target, moving);
    float t = proximity.timeOfImpact(dx, dy, turn, SLOP);
    if (shapes.has(shape, Shapes.SENSOR) || shapes.has(other, Shapes.SENSOR)) {
      if (t > 0 && t < 1) {
        int row = crossings.allocate();
        crossings.setInt(row, 0, shape);
        crossings.setInt(row, 1, other);
        crossings.set(row, 0, t);
      }
      return;
    }
    if (t > 0 && t < time && isOneWay(shape, other)) {
      proximity.distance(t * dx, t * dy, t * turn);
      t = facesUp(other, 1) && facesUp(shape, -1) ? t : 1;
    }
    // Shapes that touch already are the solver's.
    if (t == 0 && holds(shape, other)) {
      t = sweepMiddle(shape, cos, sin, dx, dy, turn);
    }
    if (t > 0 && t < time) {
      time = t;
      struck = otherBody;
    }
  }

  /** Sweeps the middle of a shape, which may get no deeper into a wall than it is. */
  private float sweepMiddle(int shape, float cos, float sin, float dx, float dy, float turn) {
    float localX = shapes.get(shape, Shapes.CENTRE_X);
    float localY = shapes.get(shape, Shapes.CENTRE_Y);
    float x = cos * localX - sin * localY;
    float y = sin * localX + cos * localY;
    moving.count = 1;
    moving.radius = 0.6f * shapes.get(shape, Shapes.THICKNESS);
    moving.set(0, x, y);
    proximity.set(target, moving);
    float t = proximity.timeOfImpact(dx, dy, turn, 0);
    if (t > 0) {
      return t;
    }
    if (proximity.distance(dx, dy, turn) < proximity.distance(0, 0, 0) - 1e-5f) {
      return AT_ONCE;
    }
    for (int i = 0; i < target.count; i++) {
      target.set(i, target.points[2 * i] - x, target.points[2 * i + 1] - y);
    }
    float chordX = dx + (Trig.cos(turn) - 1) * x - Trig.sin(turn) * y;
    float chordY = dy + Trig.sin(turn) * x + (Trig.cos(turn) - 1) * y;
    return rayTest.hits(target, chordX, chordY, 1) ? AT_ONCE : 1;
  }

  private boolean isOneWay(int shape, int other) {
    return shapes.has(shape, Shapes.ONE_WAY) || shapes.has(other, Shapes.ONE_WAY);
  }

  private boolean holds(int shape, int other) {
    if (!isOneWay(shape, other)) {
      return true;
    }
    int contact = contacts.between(shape, other);
    return contact >= 0 && contacts.pushes(contact);
  }

  private boolean facesUp(int shape, float sign) {
    int body = shapes.body(shape);
    float up =
        proximity.normalY * bodies.get(body, Bodies.COS)
            - proximity.normalX * bodies.get(body, Bodies.SIN);
    return !shapes.has(shape, Shapes.ONE_WAY) || sign * up >= NarrowPhase.ONE_WAY_COSINE;
  }

  private void markCrossed(int shape, int other) {
    int contact = contacts.between(shape, other);
    contacts.flag(contact < 0 ? contacts.add(shape, other) : contact, Contacts.CROSSED, true);
  }
}
