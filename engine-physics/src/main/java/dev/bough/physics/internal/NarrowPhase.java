package dev.bough.physics.internal;

import static dev.bough.physics.internal.Bodies.COS;
import static dev.bough.physics.internal.Bodies.SIN;
import static dev.bough.physics.internal.Bodies.X;
import static dev.bough.physics.internal.Bodies.Y;
import static dev.bough.physics.internal.Contacts.GAP;
import static dev.bough.physics.internal.Contacts.IMPULSE;
import static dev.bough.physics.internal.Contacts.POINT;
import static dev.bough.physics.internal.Tolerances.MARGIN;
import static dev.bough.physics.internal.Tolerances.SLOP;

/**
 * Brings the points of contacts up to date. It writes to nothing but the contact at hand, so each
 * thread can run one of these over its own part of the list.
 */
final class NarrowPhase {
  /** The cosine of the steepest slope at which a one-way surface still holds. */
  static final float ONE_WAY_COSINE = 0.5f;

  private final Bodies bodies;
  private final Shapes shapes;
  private final Contacts contacts;
  private final Manifold manifold = new Manifold();
  private final Bounds bounds = new Bounds();
  // The shapes collided last are at least this far apart.
  private float clearance;

  NarrowPhase(Bodies bodies, Shapes shapes, Contacts contacts) {
    this.bodies = bodies;
    this.shapes = shapes;
    this.contacts = contacts;
  }

  /** Updates a contact whose leeway is up to date, and returns how many points it now has. */
  int update(int contact, float dt) {
    int[] ints = contacts.ints;
    int c = contact * Contacts.INTS;
    int flags = ints[c + Contacts.FLAGS];
    int before = ints[c + Contacts.POINTS];
    // Shapes that have barely moved against each other keep their points, whose gaps the solver
    // has kept up to date. Shapes that are apart are left alone until they could have met.
    if (contacts.leeway(contact) > 0) {
      return before;
    }

    int count = (flags & Contacts.CIRCLES) != 0 ? circles(contact) : outlines(contact);
    float reuse = (flags & Contacts.SENSOR) == 0 ? SLOP / 2 : 0;
    contacts.setLeeway(contact, Math.max(reuse, clearance - MARGIN));
    if (count > 0 && (flags & Contacts.ONE_WAY) != 0 && passesThrough(contact, count, dt)) {
      count = 0;
    }
    if (count == 0) {
      bounds.set(shapes.floats, ints[c + Contacts.SHAPE_A] * Shapes.FLOATS);
      if (!bounds.overlaps(shapes.floats, ints[c + Contacts.SHAPE_B] * Shapes.FLOATS)) {
        ints[c + Contacts.FLAGS] = flags | Contacts.PARTED;
      }
    } else if (before == 0) {
      contacts.set(contact, IMPULSE, 0);
      contacts.set(contact, IMPULSE + POINT, 0);
      contacts.set(contact, Contacts.FRICTION_IMPULSE, 0);
    }
    ints[c + Contacts.POINTS] = count;
    return count;
  }

  private int circles(int contact) {
    int[] ints = contacts.ints;
    float[] pose = bodies.floats;
    float[] s = shapes.floats;
    int c = contact * Contacts.INTS;
    int sa = ints[c + Contacts.SHAPE_A] * Shapes.FLOATS;
    int sb = ints[c + Contacts.SHAPE_B] * Shapes.FLOATS;
    int a = ints[c + Contacts.BODY_A] * Bodies.FLOATS;
    int b = ints[c + Contacts.BODY_B] * Bodies.FLOATS;
    float ax = pose[a + COS] * s[sa + Shapes.CENTRE_X] - pose[a + SIN] * s[sa + Shapes.CENTRE_Y];
    float ay = pose[a + SIN] * s[sa + Shapes.CENTRE_X] + pose[a + COS] * s[sa + Shapes.CENTRE_Y];
    float bx = pose[b + COS] * s[sb + Shapes.CENTRE_X] - pose[b + SIN] * s[sb + Shapes.CENTRE_Y];
    float by = pose[b + SIN] * s[sb + Shapes.CENTRE_X] + pose[b + COS] * s[sb + Shapes.CENTRE_Y];
    float dx = (pose[b + X] - pose[a + X]) + (bx - ax);
    float dy = (pose[b + Y] - pose[a + Y]) + (by - ay);
    float radius = s[sa + Shapes.RADIUS];
    float both = radius + s[sb + Shapes.RADIUS];
    float distance = Floats.length(dx, dy);
    clearance = distance - both;
    if (clearance > MARGIN) {
      return 0;
    }
    float nx = distance > 1e-6f ? dx / distance : 0;
    float ny = distance > 1e-6f ? dy / distance : 1;
    float arm = radius + 0.5f * (distance - both);
    float[] f = contacts.floats;
    int at = contact * Contacts.FLOATS;
    f[at + Contacts.NORMAL_X] = nx;
    f[at + Contacts.NORMAL_Y] = ny;
    f[at + Contacts.X] = ax + arm * nx;
    f[at + Contacts.Y] = ay + arm * ny;
    // Solid balls rest with a slight overlap, as they do in Box2D, so heaps settle to its heights.
    boolean solid = (ints[c + Contacts.FLAGS] & Contacts.SENSOR) == 0;
    f[at + GAP] = distance - both + (solid ? SLOP * Math.min(1, both) : 0);
    return 1;
  }

  private int outlines(int contact) {
    int[] ints = contacts.ints;
    float[] pose = bodies.floats;
    int c = contact * Contacts.INTS;
    int a = ints[c + Contacts.BODY_A] * Bodies.FLOATS;
    int b = ints[c + Contacts.BODY_B] * Bodies.FLOATS;
    float cos = pose[a + COS];
    float sin = pose[a + SIN];
    float dx = pose[b + X] - pose[a + X];
    float dy = pose[b + Y] - pose[a + Y];
    collide(
        ints[c + Contacts.SHAPE_A],
        ints[c + Contacts.SHAPE_B],
        cos * dx + sin * dy,
        cos * dy - sin * dx,
        cos * pose[b + COS] + sin * pose[b + SIN],
        cos * pose[b + SIN] - sin * pose[b + COS]);
    clearance = manifold.clearance;
    // A corner that is only near would trip a ball that rolls over the seam between two boxes.
    if (manifold.atCorner && ints[c + Contacts.POINTS] == 0 && manifold.points[2] > -SLOP / 10) {
      return 0;
    }
    if (manifold.count > 0) {
      store(contact, cos, sin);
    }
    return manifold.count;
  }

  /** Collides two shapes, given the pose of the second body in the frame of the first. */
  private void collide(int shapeA, int shapeB, float x, float y, float cos, float sin) {
    int[] ints = shapes.ints;
    float[] s = shapes.floats;
    float[] v = shapes.outlines.floats;
    int at = ints[shapeA * Shapes.INTS + Shapes.OUTLINE];
    int flags = ints[shapeA * Shapes.INTS + Shapes.FLAGS];
    int countA = ints[shapeA * Shapes.INTS + Shapes.COUNT];
    int countB = ints[shapeB * Shapes.INTS + Shapes.COUNT];
    float radiusA = s[shapeA * Shapes.FLOATS + Shapes.RADIUS];
    float radiusB = s[shapeB * Shapes.FLOATS + Shapes.RADIUS];
    if (countB == 1) {
      float cx = s[shapeB * Shapes.FLOATS + Shapes.CENTRE_X];
      float cy = s[shapeB * Shapes.FLOATS + Shapes.CENTRE_Y];
      float px = x + (cos * cx - sin * cy);
      float py = y + (sin * cx + cos * cy);
      manifold.outlineAndCircle(v, at, countA, radiusA, flags, px, py, radiusB);
    } else {
      manifold.place(v, ints[shapeB * Shapes.INTS + Shapes.OUTLINE], countB, x, y, cos, sin);
      manifold.outlines(v, at, countA, radiusA, flags, countB, radiusB);
    }
  }

  private void store(int contact, float cos, float sin) {
    float[] f = contacts.floats;
    int at = contact * Contacts.FLOATS;
    float oldX = f[at + Contacts.X];
    float oldY = f[at + Contacts.Y];
    float oldX2 = f[at + POINT + Contacts.X];
    float oldY2 = f[at + POINT + Contacts.Y];
    f[at + Contacts.NORMAL_X] = cos * manifold.normalX - sin * manifold.normalY;
    f[at + Contacts.NORMAL_Y] = sin * manifold.normalX + cos * manifold.normalY;
    float[] points = manifold.points;
    for (int i = 0; i < manifold.count; i++) {
      f[at + i * POINT + Contacts.X] = cos * points[3 * i] - sin * points[3 * i + 1];
      f[at + i * POINT + Contacts.Y] = sin * points[3 * i] + cos * points[3 * i + 1];
      f[at + i * POINT + GAP] = points[3 * i + 2];
    }
    // Each old impulse goes to the nearer new point, so the load survives a change of features.
    float first = f[at + IMPULSE];
    float second = contacts.getInt(contact, Contacts.POINTS) == 2 ? f[at + POINT + IMPULSE] : 0;
    f[at + IMPULSE] = 0;
    f[at + POINT + IMPULSE] = 0;
    f[nearer(at, oldX, oldY) + IMPULSE] += first;
    f[nearer(at, oldX2, oldY2) + IMPULSE] += second;
  }

  private int nearer(int at, float x, float y) {
    float[] f = contacts.floats;
    float x1 = f[at + Contacts.X] - x;
    float y1 = f[at + Contacts.Y] - y;
    float x2 = f[at + POINT + Contacts.X] - x;
    float y2 = f[at + POINT + Contacts.Y] - y;
    return manifold.count == 2 && x2 * x2 + y2 * y2 < x1 * x1 + y1 * y1 ? at + POINT : at;
  }

  // A one-way surface holds what it held already, and what has come down onto it in this step.
  private boolean passesThrough(int contact, int count, float dt) {
    float[] pose = bodies.floats;
    float nx = contacts.get(contact, Contacts.NORMAL_X);
    float ny = contacts.get(contact, Contacts.NORMAL_Y);
    for (int side = 0; side < 2; side++) {
      int body = contacts.getInt(contact, Contacts.BODY_A + side) * Bodies.FLOATS;
      float up = (ny * pose[body + COS] - nx * pose[body + SIN]) * (side == 0 ? 1 : -1);
      int shape = contacts.getInt(contact, Contacts.SHAPE_A + side);
      if (shapes.has(shape, Shapes.ONE_WAY) && up < ONE_WAY_COSINE) {
        return true;
      }
    }
    if (contacts.pushes(contact)) {
      return false;
    }
    int a = contacts.getInt(contact, Contacts.BODY_A) * Bodies.FLOATS;
    int b = contacts.getInt(contact, Contacts.BODY_B) * Bodies.FLOATS;
    float approach =
        (pose[a + Bodies.VX] - pose[b + Bodies.VX]) * nx
            + (pose[a + Bodies.VY] - pose[b + Bodies.VY]) * ny;
    return contacts.gap(contact, count) < -MARGIN - Floats.positive(approach) * dt;
  }
}
