package dev.bough.physics.internal;

import static dev.bough.physics.internal.ContactRows.ARM_A;
import static dev.bough.physics.internal.ContactRows.ARM_B;
import static dev.bough.physics.internal.ContactRows.FLOATS;
import static dev.bough.physics.internal.ContactRows.GAP;
import static dev.bough.physics.internal.ContactRows.IMPULSE;
import static dev.bough.physics.internal.ContactRows.INTS;
import static dev.bough.physics.internal.ContactRows.NX;
import static dev.bough.physics.internal.ContactRows.NY;
import static dev.bough.physics.internal.ContactRows.POINT;
import static dev.bough.physics.internal.ContactRows.POINTS;
import static dev.bough.physics.internal.ContactRows.SLIDE_ARM_A;
import static dev.bough.physics.internal.ContactRows.SLIDE_ARM_B;
import static dev.bough.physics.internal.ContactRows.SLOT_A;
import static dev.bough.physics.internal.ContactRows.SLOT_B;
import static dev.bough.physics.internal.ContactRows.SURFACE_SPEED;
import static dev.bough.physics.internal.ContactRows.TOTAL;
import static dev.bough.physics.internal.ContactRows.grip;
import static dev.bough.physics.internal.ContactRows.press;
import static dev.bough.physics.internal.Floats.positive;
import static dev.bough.physics.internal.Motion.INERTIA;
import static dev.bough.physics.internal.Motion.MASS;
import static dev.bough.physics.internal.Motion.SPIN;
import static dev.bough.physics.internal.Motion.VX;
import static dev.bough.physics.internal.Motion.VY;

/**
 * Solves contacts as stiff springs, in an order of colours. No dynamic body appears twice in a
 * colour, so the processor overlaps neighbouring constraints and threads can share a colour.
 *
 * <p>The loops are dense because the step spends most of its time here.
 */
final class ContactSolver {
  /** The stiffness, as a share of the sub-step rate. */
  private static final float STIFFNESS = 0.25f;

  private static final float DAMPING_RATIO = 10;

  /** Overlapping shapes part no faster than this, in metres a second. */
  private static final float MAX_PUSH = 3;

  private final Softness softness = new Softness();
  private final ContactRows rows;
  private final Motion motion;
  private float inverseH;

  ContactSolver(ContactRows rows, Motion motion) {
    this.rows = rows;
    this.motion = motion;
  }

  void begin(float h) {
    inverseH = 1 / h;
    softness.set(STIFFNESS / h, DAMPING_RATIO, h);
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

  private static void apply(float[] v, int a, int b, float x, float y, float spinA, float spinB) {
    v[a + VX] -= v[a + MASS] * x;
    v[a + VY] -= v[a + MASS] * y;
    v[a + SPIN] = spinA;
    v[b + VX] += v[b + MASS] * x;
    v[b + VY] += v[b + MASS] * y;
    v[b + SPIN] = spinB;
  }
}
