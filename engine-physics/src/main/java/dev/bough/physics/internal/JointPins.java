package dev.bough.physics.internal;

import static dev.bough.physics.internal.Motion.INERTIA;
import static dev.bough.physics.internal.Motion.MASS;
import static dev.bough.physics.internal.Motion.SPIN;
import static dev.bough.physics.internal.Motion.VX;
import static dev.bough.physics.internal.Motion.VY;

/**
 * The parts of joints that hold two points together. Both directions are solved at once, which
 * keeps chains far tighter than two {@link JointRows} would.
 */
final class JointPins {
  private static final int INTS = 3;
  private static final int SLOT_A = 0;
  private static final int SLOT_B = 1;
  private static final int JOINT = 2;

  private static final int FLOATS = 15;
  private static final int AX = 0;
  private static final int AY = 1;
  private static final int BX = 2;
  private static final int BY = 3;
  private static final int MASS_XX = 4;
  private static final int MASS_XY = 5;
  private static final int MASS_YY = 6;
  private static final int IMPULSE_X = 7;
  private static final int IMPULSE_Y = 8;
  private static final int GAP_X = 9;
  private static final int GAP_Y = 10;
  private static final int STRENGTH = 11;
  private static final int LEAK = 12;
  private static final int LIMIT = 13;
  private static final int RATE = 14;

  /** The limit of a pin that never gives way. Any other pin is a spring. */
  static final float RIGID = -1;

  private final Table pins = new Table(INTS, FLOATS);
  private final JointTable joints;
  private final Motion motion;
  private float carry;

  JointPins(JointTable joints, Motion motion) {
    this.joints = joints;
    this.motion = motion;
  }

  void clear(float carry) {
    this.carry = carry;
    pins.resize(0);
  }

  /** Adds a pin at the start of a step. From then on it follows its bodies by itself. */
  void add(int joint, JointFrame frame, Softness softness, float limit) {
    int row = pins.rows;
    pins.resize(row + 1);
    int a = frame.slotA;
    int b = frame.slotB;
    pins.ints[row * INTS + SLOT_A] = a;
    pins.ints[row * INTS + SLOT_B] = b;
    pins.ints[row * INTS + JOINT] = joint;
    float[] f = pins.floats;
    int k = row * FLOATS;
    float x = carry * joints.get(joint, JointTable.HOLD);
    float y = carry * joints.get(joint, JointTable.HOLD + 1);
    f[k + RATE] = softness.rate;
    f[k + STRENGTH] = softness.strength;
    f[k + LEAK] = softness.leak;
    f[k + LIMIT] = limit;
    f[k + IMPULSE_X] = x;
    f[k + IMPULSE_Y] = y;
    f[k + GAP_X] = frame.dx;
    f[k + GAP_Y] = frame.dy;
    place(f, k, a, b, frame.ax, frame.ay, frame.bx, frame.by);
    motion.warm(a, -x, -y, frame.ay * x - frame.ax * y);
    motion.warm(b, x, y, frame.bx * y - frame.by * x);
  }

  /** Before the bodies move: eases each pin's anchors together. */
  void push() {
    int[] ints = pins.ints;
    float[] f = pins.floats;
    for (int i = 0; i < pins.rows; i++) {
      int k = i * FLOATS;
      int a = ints[i * INTS + SLOT_A];
      int b = ints[i * INTS + SLOT_B];
      float vx = f[k + STRENGTH] * (partingX(f, k, a, b) + f[k + RATE] * f[k + GAP_X]);
      float vy = f[k + STRENGTH] * (partingY(f, k, a, b) + f[k + RATE] * f[k + GAP_Y]);
      float x = -f[k + LEAK] * f[k + IMPULSE_X] - (f[k + MASS_XX] * vx + f[k + MASS_XY] * vy);
      float y = -f[k + LEAK] * f[k + IMPULSE_Y] - (f[k + MASS_XY] * vx + f[k + MASS_YY] * vy);
      if (f[k + LIMIT] != RIGID) {
        float length = Floats.length(f[k + IMPULSE_X] + x, f[k + IMPULSE_Y] + y);
        if (length > f[k + LIMIT]) {
          x = (f[k + IMPULSE_X] + x) * f[k + LIMIT] / length - f[k + IMPULSE_X];
          y = (f[k + IMPULSE_Y] + y) * f[k + LIMIT] / length - f[k + IMPULSE_Y];
        }
      }
      apply(f, k, a, b, x, y);
    }
  }

  /** Moves the anchors as their bodies have just moved. */
  void follow() {
    int[] ints = pins.ints;
    float[] f = pins.floats;
    float[] v = motion.now;
    for (int i = 0; i < pins.rows; i++) {
      int k = i * FLOATS;
      int a = ints[i * INTS + SLOT_A];
      int b = ints[i * INTS + SLOT_B];
      float shrink = Floats.cosOfTurn(v[a + Motion.TURN]) - 1;
      float sin = Floats.sinOfTurn(v[a + Motion.TURN]);
      float dax = shrink * f[k + AX] - sin * f[k + AY];
      float day = sin * f[k + AX] + shrink * f[k + AY];
      shrink = Floats.cosOfTurn(v[b + Motion.TURN]) - 1;
      sin = Floats.sinOfTurn(v[b + Motion.TURN]);
      float dbx = shrink * f[k + BX] - sin * f[k + BY];
      float dby = sin * f[k + BX] + shrink * f[k + BY];
      f[k + GAP_X] += (v[b + Motion.DX] - v[a + Motion.DX]) + (dbx - dax);
      f[k + GAP_Y] += (v[b + Motion.DY] - v[a + Motion.DY]) + (dby - day);
      // The impulse so far is handed to the bodies anew, at the anchors as they now are.
      motion.warmSpin(a, day * f[k + IMPULSE_X] - dax * f[k + IMPULSE_Y]);
      motion.warmSpin(b, dbx * f[k + IMPULSE_Y] - dby * f[k + IMPULSE_X]);
      place(f, k, a, b, f[k + AX] + dax, f[k + AY] + day, f[k + BX] + dbx, f[k + BY] + dby);
    }
  }

  /** After the bodies move: takes back the speed that only served to close a rigid pin's gap. */
  void relax() {
    int[] ints = pins.ints;
    float[] f = pins.floats;
    for (int i = 0; i < pins.rows; i++) {
      int k = i * FLOATS;
      if (f[k + LIMIT] == RIGID) {
        int a = ints[i * INTS + SLOT_A];
        int b = ints[i * INTS + SLOT_B];
        float vx = -partingX(f, k, a, b);
        float vy = -partingY(f, k, a, b);
        float x = f[k + MASS_XX] * vx + f[k + MASS_XY] * vy;
        apply(f, k, a, b, x, f[k + MASS_XY] * vx + f[k + MASS_YY] * vy);
      }
    }
  }

  /** Sets a pin's anchors, as seen from their bodies' centres, and the mass that goes with them. */
  private void place(float[] f, int k, int a, int b, float ax, float ay, float bx, float by) {
    float[] v = motion.now;
    float mass = v[a + MASS] + v[b + MASS];
    float xx = mass + v[a + INERTIA] * ay * ay + v[b + INERTIA] * by * by;
    float xy = v[a + INERTIA] * ax * ay + v[b + INERTIA] * bx * by;
    float yy = mass + v[a + INERTIA] * ax * ax + v[b + INERTIA] * bx * bx;
    float scale = Floats.inverse(xx * yy - xy * xy);
    f[k + AX] = ax;
    f[k + AY] = ay;
    f[k + BX] = bx;
    f[k + BY] = by;
    f[k + MASS_XX] = scale * yy;
    f[k + MASS_XY] = scale * xy;
    f[k + MASS_YY] = scale * xx;
  }

  private float partingX(float[] f, int k, int a, int b) {
    float[] v = motion.now;
    return (v[b + VX] - v[b + SPIN] * f[k + BY]) - (v[a + VX] - v[a + SPIN] * f[k + AY]);
  }

  private float partingY(float[] f, int k, int a, int b) {
    float[] v = motion.now;
    return (v[b + VY] + v[b + SPIN] * f[k + BX]) - (v[a + VY] + v[a + SPIN] * f[k + AX]);
  }

  private void apply(float[] f, int k, int a, int b, float x, float y) {
    float turnA = f[k + AY] * x - f[k + AX] * y;
    float turnB = f[k + BX] * y - f[k + BY] * x;
    f[k + IMPULSE_X] += x;
    f[k + IMPULSE_Y] += y;
    motion.push(a, -x, -y, turnA);
    motion.push(b, x, y, turnB);
  }

  /** Keeps the impulses for the next step, and adds them to the joints' forces. */
  void finish(float h) {
    for (int i = 0; i < pins.rows; i++) {
      int j = pins.getInt(i, JOINT) * JointTable.FLOATS;
      for (int axis = 0; axis < 2; axis++) {
        joints.floats[j + JointTable.HOLD + axis] = pins.get(i, IMPULSE_X + axis);
        joints.floats[j + JointTable.FORCE_X + axis] += pins.get(i, IMPULSE_X + axis) / h;
      }
    }
  }
}
