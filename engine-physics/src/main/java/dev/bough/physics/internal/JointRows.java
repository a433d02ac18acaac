package dev.bough.physics.internal;

import static dev.bough.physics.internal.Motion.INERTIA;
import static dev.bough.physics.internal.Motion.MASS;
import static dev.bough.physics.internal.Motion.SPIN;
import static dev.bough.physics.internal.Motion.VX;
import static dev.bough.physics.internal.Motion.VY;

/**
 * The parts of joints that act in one direction: stops, motors, springs and rigid holds. Two rows
 * can be coupled to share one impulse. The same rows are added again, in the same order, each time
 * that the bodies have moved.
 */
final class JointRows {
  private static final int INTS = 5;
  private static final int SLOT_A = 0;
  private static final int SLOT_B = 1;
  private static final int JOINT = 2;
  private static final int COLUMN = 3;
  private static final int COUPLED = 4;

  private static final int FLOATS = 14;
  private static final int X = 0;
  private static final int Y = 1;
  private static final int ARM_A = 2;
  private static final int ARM_B = 3;
  private static final int ROW_MASS = 4;
  private static final int IMPULSE = 5;
  private static final int LOW = 6;
  private static final int HIGH = 7;
  // Bias, strength and leak, once for each of the two passes.
  private static final int PUSHING = 8;
  private static final int RELAXING = 11;

  private final Table rows = new Table(INTS, FLOATS);
  private final JointTable joints;
  private final Motion motion;
  private int count;
  private float carry;
  // The row that the calls after add describe, and the inverse of its mass.
  private int at;
  private float mobility;

  JointRows(JointTable joints, Motion motion) {
    this.joints = joints;
    this.motion = motion;
  }

  void clear(float carry) {
    this.carry = carry;
    rows.resize(0);
    rewind();
  }

  int size() {
    return count;
  }

  void rewind() {
    count = 0;
  }

  /** Adds a row whose impulse is kept in a column of the joint. One of the calls below follows. */
  JointRows add(int joint, int column, JointFrame frame) {
    at = count * FLOATS;
    mobility = 0;
    return put(joint, column, frame, 0);
  }

  /** Adds the second half of the row before. */
  JointRows couple(int joint, int column, JointFrame frame) {
    return put(joint, column, frame, 1);
  }

  private JointRows put(int joint, int column, JointFrame frame, int coupled) {
    int k = count * FLOATS;
    if (count == rows.rows) {
      rows.allocate();
      rows.setInt(count, SLOT_A, frame.slotA);
      rows.setInt(count, SLOT_B, frame.slotB);
      rows.setInt(count, JOINT, joint);
      rows.setInt(count, COLUMN, column);
      rows.setInt(count - coupled, COUPLED, coupled);
      rows.floats[k + IMPULSE] = carry * joints.get(joint, column);
    }
    count++;
    float[] f = rows.floats;
    float[] v = motion.now;
    int a = frame.slotA;
    int b = frame.slotB;
    // The impulse so far is handed to the bodies anew, along the direction as it now is.
    float impulse = f[at + IMPULSE];
    float x = impulse * (frame.x - f[k + X]);
    float y = impulse * (frame.y - f[k + Y]);
    motion.warm(a, -x, -y, -impulse * (frame.armA - f[k + ARM_A]));
    motion.warm(b, x, y, impulse * (frame.armB - f[k + ARM_B]));
    f[k + X] = frame.x;
    f[k + Y] = frame.y;
    f[k + ARM_A] = frame.armA;
    f[k + ARM_B] = frame.armB;
    mobility +=
        (v[a + MASS] + v[b + MASS]) * (frame.x * frame.x + frame.y * frame.y)
            + v[a + INERTIA] * frame.armA * frame.armA
            + v[b + INERTIA] * frame.armB * frame.armB;
    f[at + ROW_MASS] = Floats.inverse(mobility);
    return this;
  }

  /** Keeps an error at zero. */
  void hold(float error, Softness stiff) {
    range(-Float.MAX_VALUE, Float.MAX_VALUE);
    pass(PUSHING, stiff.rate * error, stiff.strength, stiff.leak);
    pass(RELAXING, 0, 1, 0);
  }

  void spring(float error, Softness spring) {
    hold(error, spring);
    pass(RELAXING, 0, 0, 0);
  }

  /** Keeps an error from falling below zero, or with a side of -1 from rising above it. */
  void stop(float error, float side, Softness stiff, float h) {
    hold(error, stiff);
    range(side > 0 ? 0 : -Float.MAX_VALUE, side > 0 ? Float.MAX_VALUE : 0);
    if (side * error > 0) {
      pass(PUSHING, error / h, 1, 0);
      pass(RELAXING, error / h, 1, 0);
    }
  }

  void drive(float speed, float maxImpulse) {
    range(-maxImpulse, maxImpulse);
    pass(PUSHING, -speed, 1, 0);
    pass(RELAXING, -speed, 1, 0);
  }

  private void range(float low, float high) {
    rows.floats[at + LOW] = low;
    rows.floats[at + HIGH] = high;
  }

  private void pass(int pass, float bias, float strength, float leak) {
    rows.floats[at + pass] = bias;
    rows.floats[at + pass + 1] = strength;
    rows.floats[at + pass + 2] = leak;
  }

  void solve(boolean relax) {
    float[] f = rows.floats;
    int pass = relax ? RELAXING : PUSHING;
    for (int i = 0; i < count; i++) {
      int k = i * FLOATS;
      boolean coupled = rows.ints[i * INTS + COUPLED] != 0;
      float speed = speed(i) + (coupled ? speed(i + 1) : 0) + f[k + pass];
      float old = f[k + IMPULSE];
      float wanted = old - f[k + pass + 1] * f[k + ROW_MASS] * speed - f[k + pass + 2] * old;
      float impulse = Floats.clamp(wanted, f[k + LOW], f[k + HIGH]);
      f[k + IMPULSE] = impulse;
      if (impulse != old) {
        apply(i, impulse - old);
      }
      if (coupled) {
        apply(++i, impulse - old);
        f[k + FLOATS + IMPULSE] = impulse;
      }
    }
  }

  private float speed(int row) {
    float[] f = rows.floats;
    float[] v = motion.now;
    int k = row * FLOATS;
    int a = rows.ints[row * INTS + SLOT_A];
    int b = rows.ints[row * INTS + SLOT_B];
    return (f[k + X] * (v[b + VX] - v[a + VX]) + f[k + Y] * (v[b + VY] - v[a + VY]))
        + (f[k + ARM_B] * v[b + SPIN] - f[k + ARM_A] * v[a + SPIN]);
  }

  private void apply(int row, float impulse) {
    float[] f = rows.floats;
    int k = row * FLOATS;
    float x = impulse * f[k + X];
    float y = impulse * f[k + Y];
    motion.push(rows.ints[row * INTS + SLOT_A], -x, -y, -impulse * f[k + ARM_A]);
    motion.push(rows.ints[row * INTS + SLOT_B], x, y, impulse * f[k + ARM_B]);
  }

  /** Keeps the impulses for the next step, and adds them to the joints' forces. */
  void finish(float h) {
    float[] f = rows.floats;
    for (int i = 0; i < count; i++) {
      if (rows.getInt(i, COUPLED) == 0) {
        int k = i * FLOATS;
        int j = rows.getInt(i, JOINT) * JointTable.FLOATS;
        float force = f[k + IMPULSE] / h;
        joints.floats[j + rows.getInt(i, COLUMN)] = f[k + IMPULSE];
        joints.floats[j + JointTable.FORCE_X] += force * f[k + X];
        joints.floats[j + JointTable.FORCE_Y] += force * f[k + Y];
        joints.floats[j + JointTable.TORQUE] +=
            f[k + X] == 0 && f[k + Y] == 0 ? force * f[k + ARM_B] : 0;
      }
    }
  }
}
