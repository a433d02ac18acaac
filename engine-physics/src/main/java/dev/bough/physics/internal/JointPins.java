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

  private static final int FLOATS = 14;
  private static final int AX = 0;
  private static final int AY = 1;
  private static final int BX = 2;
  private static final int BY = 3;
  private static final int MASS_XX = 4;
  private static final int MASS_XY = 5;
  private static final int MASS_YY = 6;
  private static final int IMPULSE_X = 7;
  private static final int IMPULSE_Y = 8;
  private static final int BIAS_X = 9;
  private static final int BIAS_Y = 10;
  private static final int STRENGTH = 11;
  private static final int LEAK = 12;
  private static final int LIMIT = 13;

  /** The limit of a pin that never gives way. Any other pin is a spring. */
  static final float RIGID = -1;

  private final Table pins = new Table(INTS, FLOATS);
  private final JointTable joints;
  private final Motion motion;
  private int count;
  private float carry;

  JointPins(JointTable joints, Motion motion) {
    this.joints = joints;
    this.motion = motion;
  }

  void clear(float carry) {
    this.carry = carry;
    pins.resize(0);
  }

  void rewind() {
    count = 0;
  }

  void add(int joint, JointFrame frame, Softness softness, float limit) {
    int k = count * FLOATS;
    int a = frame.slotA;
    int b = frame.slotB;
    if (count == pins.rows) {
      pins.allocate();
      pins.setInt(count, SLOT_A, a);
      pins.setInt(count, SLOT_B, b);
      pins.setInt(count, JOINT, joint);
      float x = carry * joints.get(joint, JointTable.HOLD);
      pins.floats[k + IMPULSE_X] = x;
      float y = carry * joints.get(joint, JointTable.HOLD + 1);
      pins.floats[k + IMPULSE_Y] = y;
      motion.warm(a, -x, -y, 0);
      motion.warm(b, x, y, 0);
    }
    count++;
    float[] f = pins.floats;
    float[] v = motion.now;
    // The impulse so far is handed to the bodies anew, at the anchors as they now are.
    float x = f[k + IMPULSE_X];
    float y = f[k + IMPULSE_Y];
    motion.warm(a, 0, 0, (frame.ay - f[k + AY]) * x - (frame.ax - f[k + AX]) * y);
    motion.warm(b, 0, 0, (frame.bx - f[k + BX]) * y - (frame.by - f[k + BY]) * x);
    float ax = frame.ax;
    f[k + AX] = ax;
    float ay = frame.ay;
    f[k + AY] = ay;
    float bx = frame.bx;
    f[k + BX] = bx;
    float by = frame.by;
    f[k + BY] = by;
    float mass = v[a + MASS] + v[b + MASS];
    float xx = mass + v[a + INERTIA] * ay * ay + v[b + INERTIA] * by * by;
    float xy = -v[a + INERTIA] * ax * ay - v[b + INERTIA] * bx * by;
    float yy = mass + v[a + INERTIA] * ax * ax + v[b + INERTIA] * bx * bx;
    float scale = Floats.inverse(xx * yy - xy * xy);
    f[k + MASS_XX] = scale * yy;
    f[k + MASS_XY] = -scale * xy;
    f[k + MASS_YY] = scale * xx;
    f[k + BIAS_X] = softness.rate * frame.dx;
    f[k + BIAS_Y] = softness.rate * frame.dy;
    f[k + STRENGTH] = softness.strength;
    f[k + LEAK] = softness.leak;
    f[k + LIMIT] = limit;
  }

  void solve(boolean relax) {
    int[] ints = pins.ints;
    float[] f = pins.floats;
    float[] v = motion.now;
    for (int i = 0; i < count; i++) {
      int k = i * FLOATS;
      int a = ints[i * INTS + SLOT_A];
      int b = ints[i * INTS + SLOT_B];
      float limit = f[k + LIMIT];
      float vx = (v[b + VX] - v[b + SPIN] * f[k + BY]) - (v[a + VX] - v[a + SPIN] * f[k + AY]);
      float vy = (v[b + VY] + v[b + SPIN] * f[k + BX]) - (v[a + VY] + v[a + SPIN] * f[k + AX]);
      float x = 0;
      float y = 0;
      if (!relax) {
        vx = f[k + STRENGTH] * (vx + f[k + BIAS_X]);
        vy = f[k + STRENGTH] * (vy + f[k + BIAS_Y]);
        x = -f[k + LEAK] * f[k + IMPULSE_X];
        y = -f[k + LEAK] * f[k + IMPULSE_Y];
      } else if (limit != RIGID) {
        continue;
      }
      x -= f[k + MASS_XX] * vx + f[k + MASS_XY] * vy;
      y -= f[k + MASS_XY] * vx + f[k + MASS_YY] * vy;
      if (limit != RIGID) {
        float length = Floats.length(f[k + IMPULSE_X] + x, f[k + IMPULSE_Y] + y);
        if (length > limit) {
          x = (f[k + IMPULSE_X] + x) * limit / length - f[k + IMPULSE_X];
          y = (f[k + IMPULSE_Y] + y) * limit / length - f[k + IMPULSE_Y];
        }
      }
      f[k + IMPULSE_X] += x;
      f[k + IMPULSE_Y] += y;
      motion.push(a, -x, -y, f[k + AY] * x - f[k + AX] * y);
      motion.push(b, x, y, f[k + BX] * y - f[k + BY] * x);
    }
  }

  /** Keeps the impulses for the next step, and adds them to the joints' forces. */
  void finish(float h) {
    for (int i = 0; i < count; i++) {
      int j = pins.getInt(i, JOINT) * JointTable.FLOATS;
      for (int axis = 0; axis < 2; axis++) {
        joints.floats[j + JointTable.HOLD + axis] = pins.get(i, IMPULSE_X + axis);
        joints.floats[j + JointTable.FORCE_X + axis] += pins.get(i, IMPULSE_X + axis) / h;
      }
    }
  }
}
