package dev.bough.physics.internal;

import static dev.bough.physics.internal.Floats.positive;
import static dev.bough.physics.internal.Motion.INERTIA;
import static dev.bough.physics.internal.Motion.MASS;
import static dev.bough.physics.internal.Motion.SPIN;
import static dev.bough.physics.internal.Motion.VX;
import static dev.bough.physics.internal.Motion.VY;

import java.util.Arrays;

/**
 * The contacts that push in this step, as constraints in an order of colours. Normals and lever
 * arms stay as they were when the step began, and both points of a contact share one friction
 * constraint, which in two dimensions is the same as having two.
 */
final class ContactRows extends Table {
  static final int INTS = 3;
  static final int SLOT_A = 0;
  static final int SLOT_B = 1;
  static final int POINTS = 2;

  static final int FLOATS = 22;
  static final int NX = 0;
  static final int NY = 1;
  static final int SLIDE_ARM_A = 2;
  static final int SLIDE_ARM_B = 3;
  static final int SLIDE_MASS = 4;
  static final int FRICTION = 5;
  static final int SURFACE_SPEED = 6;
  static final int SLIDE_IMPULSE = 7;
  // The first point; the second is POINT further on.
  static final int ARM_A = 8;
  static final int ARM_B = 9;
  static final int POINT_MASS = 10;
  static final int GAP = 11;
  static final int IMPULSE = 12;
  static final int TOTAL = 13;
  static final int APPROACH = 14;
  static final int POINT = 7;

  /** Where each colour starts, and after the last one the number of rows. */
  final int[] starts = new int[Contacts.COLOURS + 1];

  final IntList contactOfRow = new IntList();

  /** After {@link #finish}: 1 for each row that has to rebound. */
  final IntList bounces = new IntList();

  private final int[] cursors = new int[Contacts.COLOURS];
  private final Bodies bodies;
  private final Contacts contacts;
  private final Motion motion;
  private float carry;

  ContactRows(Bodies bodies, Contacts contacts, Motion motion) {
    super(INTS, FLOATS);
    this.bodies = bodies;
    this.contacts = contacts;
    this.motion = motion;
  }

  /**
   * Sorts contacts by colour. Old impulses are scaled by carry, as the sub-step may have changed.
   */
  void begin(IntList pushing, float carry) {
    this.carry = carry;
    Arrays.fill(starts, 0);
    for (int i = 0; i < pushing.size(); i += 2) {
      starts[pushing.at(i + 1) + 1]++;
    }
    for (int colour = 0; colour < Contacts.COLOURS; colour++) {
      cursors[colour] = starts[colour];
      starts[colour + 1] += starts[colour];
    }
    resize(pushing.size() / 2);
    contactOfRow.resize(rows);
    bounces.resize(rows);
    for (int i = 0; i < pushing.size(); i += 2) {
      contactOfRow.ints[cursors[pushing.at(i + 1)]++] = pushing.at(i);
    }
  }

  /** Builds the constraints of part of a colour, and hands their old impulses to the bodies. */
  void prepare(int from, int to) {
    for (int i = from; i < to; i++) {
      prepare(i);
    }
  }

  private void prepare(int row) {
    float[] f = floats;
    float[] v = motion.now;
    float[] source = contacts.floats;
    float[] pose = bodies.floats;
    int contact = contactOfRow.at(row);
    int bodyA = contacts.ints[contact * Contacts.INTS + Contacts.BODY_A];
    int bodyB = contacts.ints[contact * Contacts.INTS + Contacts.BODY_B];
    int points = contacts.ints[contact * Contacts.INTS + Contacts.POINTS];
    int a = motion.slot(bodyA, row);
    ints[row * INTS + SLOT_A] = a;
    int b = motion.slot(bodyB, row);
    ints[row * INTS + SLOT_B] = b;
    ints[row * INTS + POINTS] = points;
    int c = contact * Contacts.FLOATS;
    int k = row * FLOATS;
    float nx = source[c + Contacts.NORMAL_X];
    f[k + NX] = nx;
    float ny = source[c + Contacts.NORMAL_Y];
    f[k + NY] = ny;
    float dx = pose[bodyB * Bodies.FLOATS + Bodies.X] - pose[bodyA * Bodies.FLOATS + Bodies.X];
    float dy = pose[bodyB * Bodies.FLOATS + Bodies.Y] - pose[bodyA * Bodies.FLOATS + Bodies.Y];
    float mass = v[a + MASS] + v[b + MASS];
    float inertiaA = v[a + INERTIA];
    float inertiaB = v[b + INERTIA];
    float closing = (v[a + VX] - v[b + VX]) * nx + (v[a + VY] - v[b + VY]) * ny;

    // The tangent is (ny, -nx): clockwise around shape A.
    float slideA = -(source[c + Contacts.X] * nx + source[c + Contacts.Y] * ny);
    f[k + SLIDE_ARM_A] = slideA;
    float slideB = slideA + (dx * nx + dy * ny);
    f[k + SLIDE_ARM_B] = slideB;
    float slide = carry * source[c + Contacts.FRICTION_IMPULSE];
    f[k + SLIDE_IMPULSE] = slide;
    f[k + SLIDE_MASS] = 1 / (mass + inertiaA * slideA * slideA + inertiaB * slideB * slideB);
    f[k + FRICTION] = source[c + Contacts.FRICTION];
    f[k + SURFACE_SPEED] = source[c + Contacts.SURFACE_SPEED];
    float press = 0;
    float turnA = slideA * slide;
    float turnB = slideB * slide;
    do {
      float armA = source[c + Contacts.X] * ny - source[c + Contacts.Y] * nx;
      f[k + ARM_A] = armA;
      float armB = armA - (dx * ny - dy * nx);
      f[k + ARM_B] = armB;
      float impulse = carry * source[c + Contacts.IMPULSE];
      f[k + IMPULSE] = impulse;
      f[k + POINT_MASS] = 1 / (mass + inertiaA * armA * armA + inertiaB * armB * armB);
      f[k + GAP] = source[c + Contacts.GAP];
      f[k + TOTAL] = 0;
      f[k + APPROACH] = closing + armA * v[a + SPIN] - armB * v[b + SPIN];
      press += impulse;
      turnA += armA * impulse;
      turnB += armB * impulse;
      k += POINT;
      c += Contacts.POINT;
    } while (--points > 0);
    float x = press * nx + slide * ny;
    float y = press * ny - slide * nx;
    motion.warm(a, -x, -y, -turnA);
    motion.warm(b, x, y, turnB);
  }

  /** Keeps the impulses for the next step, and notes the impacts faster than a threshold. */
  void finish(int from, int to, float threshold) {
    float[] f = floats;
    float[] target = contacts.floats;
    for (int i = from; i < to; i++) {
      int k = i * FLOATS;
      int c = contactOfRow.at(i) * Contacts.FLOATS;
      int last = k + (ints[i * INTS + POINTS] - 1) * POINT;
      target[c + Contacts.FRICTION_IMPULSE] = f[k + SLIDE_IMPULSE];
      target[c + Contacts.GAP] = f[k + GAP];
      target[c + Contacts.GAP + Contacts.POINT] = f[last + GAP];
      target[c + Contacts.IMPULSE] = f[k + IMPULSE];
      target[c + Contacts.IMPULSE + Contacts.POINT] = f[last + IMPULSE];
      target[c + Contacts.APPROACH] = Math.max(f[k + APPROACH], f[last + APPROACH]);
      target[c + Contacts.TOTAL] = f[k + TOTAL] + (last == k ? 0 : f[last + TOTAL]);
      if (Math.min(f[k + GAP], f[last + GAP]) < -Tolerances.SLOP) {
        noteCrushed(contactOfRow.at(i));
      }
      bounces.ints[i] = 0;
      if (target[c + Contacts.BOUNCE] > 0 && Math.abs(target[c + Contacts.APPROACH]) > threshold) {
        f[k + IMPULSE] = f[k + TOTAL];
        f[last + IMPULSE] = f[last + TOTAL];
        f[k + SLIDE_IMPULSE] = 0;
        bounces.ints[i] = 1;
      }
    }
  }

  private void noteCrushed(int contact) {
    int a = contacts.getInt(contact, Contacts.BODY_A);
    int b = contacts.getInt(contact, Contacts.BODY_B);
    if (bodies.type(a) != bodies.type(b)) {
      bodies.flag(bodies.type(a) == Bodies.DYNAMIC ? a : b, Bodies.CRUSHED, true);
    }
  }

  /** Updates the impulse of a point, which can only push, and returns the change. */
  static float press(float[] f, int point, float speed, float strength, float keep) {
    float old = f[point + IMPULSE];
    float impulse = positive(keep * old - strength * f[point + POINT_MASS] * speed);
    f[point + IMPULSE] = impulse;
    return impulse - old;
  }

  /** Updates the friction impulse, which the load on the points limits, and returns the change. */
  static float grip(float[] f, int k, float sliding, float load) {
    float old = f[k + SLIDE_IMPULSE];
    float impulse = Floats.within(old - f[k + SLIDE_MASS] * sliding, f[k + FRICTION] * load);
    f[k + SLIDE_IMPULSE] = impulse;
    return impulse - old;
  }
}
