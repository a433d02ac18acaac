package dev.bough.physics.internal;

import static dev.bough.physics.internal.Floats.positive;
import static dev.bough.physics.internal.Motion.INERTIA;
import static dev.bough.physics.internal.Motion.MASS;
import static dev.bough.physics.internal.Motion.SPIN;
import static dev.bough.physics.internal.Motion.VX;
import static dev.bough.physics.internal.Motion.VY;

import java.util.Arrays;

/**
 * Solves contacts as stiff springs, in an order of colours. No dynamic body appears twice in a
 * colour, so the processor overlaps neighbouring constraints and threads can share a colour.
 *
 * <p>The loops are dense because the step spends most of its time here. Normals and lever arms stay
 * as they were when the step began, and both points of a contact share one friction constraint,
 * which in two dimensions is the same as having two.
 */
final class ContactSolver {
  /** The stiffness, as a share of the sub-step rate. */
  private static final float STIFFNESS = 0.25f;

  private static final float DAMPING_RATIO = 10;

  /** Overlapping shapes part no faster than this, in metres a second. */
  private static final float MAX_PUSH = 3;

  private static final int REBOUND_ROUNDS = 8;

  private static final int INTS = 3;
  private static final int SLOT_A = 0;
  private static final int SLOT_B = 1;
  private static final int POINTS = 2;

  private static final int FLOATS = 22;
  private static final int NX = 0;
  private static final int NY = 1;
  private static final int SLIDE_ARM_A = 2;
  private static final int SLIDE_ARM_B = 3;
  private static final int SLIDE_MASS = 4;
  private static final int FRICTION = 5;
  private static final int SURFACE_SPEED = 6;
  private static final int SLIDE_IMPULSE = 7;
  // The first point; the second is POINT further on.
  private static final int ARM_A = 8;
  private static final int ARM_B = 9;
  private static final int POINT_MASS = 10;
  private static final int GAP = 11;
  private static final int IMPULSE = 12;
  private static final int TOTAL = 13;
  private static final int APPROACH = 14;
  private static final int POINT = 7;

  /** Where each colour starts, and after the last one the number of constraints. */
  final int[] starts = new int[Contacts.COLOURS + 1];

  private final int[] cursors = new int[Contacts.COLOURS];
  private final Table rows = new Table(INTS, FLOATS);
  private final IntList contactOfRow = new IntList();
  private final IntList bounces = new IntList();
  private final IntList bouncing = new IntList();
  private final Softness softness = new Softness();
  private final Bodies bodies;
  private final Contacts contacts;
  private final Motion motion;
  private float inverseH;
  private float carry;

  ContactSolver(Bodies bodies, Contacts contacts, Motion motion) {
    this.bodies = bodies;
    this.contacts = contacts;
    this.motion = motion;
  }

  /**
   * Sorts contacts by colour. Old impulses are scaled by carry, as the sub-step may have changed.
   */
  void begin(IntList pushing, float h, float carry) {
    this.carry = carry;
    inverseH = 1 / h;
    softness.set(STIFFNESS / h, DAMPING_RATIO, h);
    Arrays.fill(starts, 0);
    for (int i = 0; i < pushing.size(); i += 2) {
      starts[pushing.at(i + 1) + 1]++;
    }
    for (int colour = 0; colour < Contacts.COLOURS; colour++) {
      cursors[colour] = starts[colour];
      starts[colour + 1] += starts[colour];
    }
    rows.resize(pushing.size() / 2);
    contactOfRow.resize(rows.rows);
    bounces.resize(rows.rows);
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
    int[] ints = rows.ints;
    float[] f = rows.floats;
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

  /** Before the bodies move: keeps them from closing in, and eases them out of any overlap. */
  void push(int from, int to) {
    int[] ints = rows.ints;
    float[] f = rows.floats;
    float[] v = motion.now;
    float strength = softness.strength;
    float keep = 1 - softness.leak;
    for (int i = from; i < to; i++) {
      int k = i * FLOATS;
      int a = ints[i * INTS + SLOT_A];
      int b = ints[i * INTS + SLOT_B];
      float nx = f[k + NX];
      float ny = f[k + NY];
      float spinA = v[a + SPIN];
      float spinB = v[b + SPIN];
      float parting = (v[b + VX] - v[a + VX]) * nx + (v[b + VY] - v[a + VY]) * ny;
      float speed = parting + bias(f[k + GAP]) + (spinB * f[k + ARM_B] - spinA * f[k + ARM_A]);
      float press = press(f, k, speed, strength, keep);
      spinA -= v[a + INERTIA] * f[k + ARM_A] * press;
      spinB += v[b + INERTIA] * f[k + ARM_B] * press;
      if (ints[i * INTS + POINTS] == 2) {
        int p = k + POINT;
        parting += (v[a + MASS] + v[b + MASS]) * press;
        speed = parting + bias(f[p + GAP]) + (spinB * f[p + ARM_B] - spinA * f[p + ARM_A]);
        float second = press(f, p, speed, strength, keep);
        spinA -= v[a + INERTIA] * f[p + ARM_A] * second;
        spinB += v[b + INERTIA] * f[p + ARM_B] * second;
        press += second;
      }
      apply(v, a, b, press * nx, press * ny, spinA, spinB);
    }
  }

  /**
   * After the bodies move: takes back the speed that only served to part them, and adds friction.
   */
  void relax(int from, int to) {
    int[] ints = rows.ints;
    float[] f = rows.floats;
    float[] v = motion.now;
    float inverseH = this.inverseH;
    for (int i = from; i < to; i++) {
      int k = i * FLOATS;
      int a = ints[i * INTS + SLOT_A];
      int b = ints[i * INTS + SLOT_B];
      float nx = f[k + NX];
      float ny = f[k + NY];
      float spinA = v[a + SPIN];
      float spinB = v[b + SPIN];
      float turnA = v[a + Motion.TURN];
      float turnB = v[b + Motion.TURN];
      float dvx = v[b + VX] - v[a + VX];
      float dvy = v[b + VY] - v[a + VY];
      float parting = dvx * nx + dvy * ny;
      float parted =
          (v[b + Motion.DX] - v[a + Motion.DX]) * nx + (v[b + Motion.DY] - v[a + Motion.DY]) * ny;
      float gap = f[k + GAP] += parted + (turnB * f[k + ARM_B] - turnA * f[k + ARM_A]);
      float speed =
          parting + inverseH * positive(gap) + (spinB * f[k + ARM_B] - spinA * f[k + ARM_A]);
      float press = press(f, k, speed, 1, 1);
      float load = f[k + IMPULSE];
      f[k + TOTAL] += load;
      spinA -= v[a + INERTIA] * f[k + ARM_A] * press;
      spinB += v[b + INERTIA] * f[k + ARM_B] * press;
      if (ints[i * INTS + POINTS] == 2) {
        int p = k + POINT;
        parting += (v[a + MASS] + v[b + MASS]) * press;
        gap = f[p + GAP] += parted + (turnB * f[p + ARM_B] - turnA * f[p + ARM_A]);
        speed = parting + inverseH * positive(gap) + (spinB * f[p + ARM_B] - spinA * f[p + ARM_A]);
        float second = press(f, p, speed, 1, 1);
        load += f[p + IMPULSE];
        f[p + TOTAL] += f[p + IMPULSE];
        spinA -= v[a + INERTIA] * f[p + ARM_A] * second;
        spinB += v[b + INERTIA] * f[p + ARM_B] * second;
        press += second;
      }
      float sliding =
          (dvx * ny - dvy * nx - f[k + SURFACE_SPEED])
              + (spinB * f[k + SLIDE_ARM_B] - spinA * f[k + SLIDE_ARM_A]);
      float slide = grip(f, k, sliding, load);
      spinA -= v[a + INERTIA] * f[k + SLIDE_ARM_A] * slide;
      spinB += v[b + INERTIA] * f[k + SLIDE_ARM_B] * slide;
      apply(v, a, b, press * nx + slide * ny, press * ny - slide * nx, spinA, spinB);
    }
  }

  /** An open gap may close within the sub-step; an overlap is undone by the spring. */
  private float bias(float gap) {
    float open = positive(gap);
    return inverseH * open + (positive(softness.rate * (gap - open) + MAX_PUSH) - MAX_PUSH);
  }

  /** Updates the impulse of a point, which can only push, and returns the change. */
  private static float press(float[] f, int point, float speed, float strength, float keep) {
    float old = f[point + IMPULSE];
    float impulse = positive(keep * old - strength * f[point + POINT_MASS] * speed);
    f[point + IMPULSE] = impulse;
    return impulse - old;
  }

  /** Updates the friction impulse, which the load on the points limits, and returns the change. */
  private static float grip(float[] f, int k, float sliding, float load) {
    float old = f[k + SLIDE_IMPULSE];
    float impulse = Floats.within(old - f[k + SLIDE_MASS] * sliding, f[k + FRICTION] * load);
    f[k + SLIDE_IMPULSE] = impulse;
    return impulse - old;
  }

  private static void apply(float[] v, int a, int b, float x, float y, float spinA, float spinB) {
    v[a + VX] -= v[a + MASS] * x;
    v[a + VY] -= v[a + MASS] * y;
    v[a + SPIN] = spinA;
    v[b + VX] += v[b + MASS] * x;
    v[b + VY] += v[b + MASS] * y;
    v[b + SPIN] = spinB;
  }

  /** Keeps the impulses for the next step, and notes the impacts faster than a threshold. */
  void finish(int from, int to, float threshold) {
    float[] f = rows.floats;
    float[] target = contacts.floats;
    for (int i = from; i < to; i++) {
      int k = i * FLOATS;
      int c = contactOfRow.at(i) * Contacts.FLOATS;
      int last = k + (rows.ints[i * INTS + POINTS] - 1) * POINT;
      target[c + Contacts.FRICTION_IMPULSE] = f[k + SLIDE_IMPULSE];
      target[c + Contacts.GAP] = f[k + GAP];
      target[c + Contacts.GAP + Contacts.POINT] = f[last + GAP];
      target[c + Contacts.IMPULSE] = f[k + IMPULSE];
      target[c + Contacts.IMPULSE + Contacts.POINT] = f[last + IMPULSE];
      target[c + Contacts.APPROACH] = Math.max(f[k + APPROACH], f[last + APPROACH]);
      target[c + Contacts.TOTAL] = f[k + TOTAL] + (last == k ? 0 : f[last + TOTAL]);
      bounces.ints[i] = 0;
      if (target[c + Contacts.BOUNCE] > 0 && Math.abs(target[c + Contacts.APPROACH]) > threshold) {
        f[k + IMPULSE] = f[k + TOTAL];
        f[last + IMPULSE] = f[last + TOTAL];
        f[k + SLIDE_IMPULSE] = 0;
        bounces.ints[i] = 1;
      }
    }
  }

  /** Solves the rebounds together: one by one they would lose energy, and set boxes spinning. */
  void rebound() {
    bouncing.clear();
    for (int i = 0; i < bounces.size(); i++) {
      if (bounces.at(i) != 0) {
        bouncing.add(i);
      }
    }
    for (int round = 0; round < REBOUND_ROUNDS; round++) {
      for (int i = 0; i < bouncing.size(); i++) {
        rebound(bouncing.at(i));
      }
    }
  }

  private void rebound(int row) {
    float[] f = rows.floats;
    float[] v = motion.now;
    int k = row * FLOATS;
    int a = rows.ints[row * INTS + SLOT_A];
    int b = rows.ints[row * INTS + SLOT_B];
    int c = contactOfRow.at(row) * Contacts.FLOATS;
    float bounce = contacts.floats[c + Contacts.BOUNCE];
    float nx = f[k + NX];
    float ny = f[k + NY];
    float load = 0;
    for (int p = k; p < k + rows.ints[row * INTS + POINTS] * POINT; p += POINT) {
      if (f[p + TOTAL] > 0) {
        float parting = (v[b + VX] - v[a + VX]) * nx + (v[b + VY] - v[a + VY]) * ny;
        float speed = parting + v[b + SPIN] * f[p + ARM_B] - v[a + SPIN] * f[p + ARM_A];
        float press = press(f, p, speed - bounce * f[p + APPROACH], 1, 1);
        contacts.floats[c + Contacts.TOTAL] += press;
        motion.push(a, -press * nx, -press * ny, -press * f[p + ARM_A]);
        motion.push(b, press * nx, press * ny, press * f[p + ARM_B]);
        load += f[p + IMPULSE] - f[p + TOTAL];
      }
    }
    float sliding =
        ((v[b + VX] - v[a + VX]) * ny - (v[b + VY] - v[a + VY]) * nx - f[k + SURFACE_SPEED])
            + (v[b + SPIN] * f[k + SLIDE_ARM_B] - v[a + SPIN] * f[k + SLIDE_ARM_A]);
    float slide = grip(f, k, sliding, positive(load));
    motion.push(a, -slide * ny, slide * nx, -slide * f[k + SLIDE_ARM_A]);
    motion.push(b, slide * ny, -slide * nx, slide * f[k + SLIDE_ARM_B]);
  }
}
