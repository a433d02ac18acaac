package dev.bough.physics.internal;

import static dev.bough.physics.internal.Tolerances.MAX_SPEED;

import dev.bough.core.internal.ColumnArrays;

/**
 * The velocities of the awake bodies during one step, packed for the solvers. A body is named by
 * its slot, which is an offset into {@link #now} and {@link #drive}.
 *
 * <p>Warm starting needs no pass over the constraints: what they added to a body's velocity in one
 * sub-step is the difference from its unconstrained velocity, and is simply added again in the
 * next.
 */
final class Motion {
  static final int STRIDE = 8;

  // In "now".
  static final int VX = 0;
  static final int VY = 1;
  static final int SPIN = 2;
  static final int MASS = 3;
  static final int INERTIA = 4;

  /** The motion in the last sub-step. */
  static final int DX = 5;

  static final int DY = 6;
  static final int TURN = 7;

  // In "drive", after the unconstrained velocity at VX, VY and SPIN.
  private static final int PUSH_X = 3;
  private static final int PUSH_Y = 4;
  private static final int PUSH_SPIN = 5;
  private static final int KEEP = 6;
  private static final int KEEP_SPIN = 7;

  /** Slots that stand for whatever does not move. Several, so that writes to them do not queue. */
  private static final int STILL = 16;

  /** Velocity, inverse mass, inverse inertia and latest motion. */
  float[] now = new float[STRIDE];

  /** At VX, VY and SPIN: the motion since the step began. */
  float[] total = new float[STRIDE];

  private float[] drive = new float[STRIDE];
  private final ColumnArrays arrays = new ColumnArrays(this, Motion.class);
  private final Bodies bodies;
  private final IdSet awake;
  private final JointTable joints;
  // The awake bodies that have slots, and the slot of each awake body, or 0.
  private final IntList slotted = new IntList();
  private final IntList slots = new IntList();
  private int subSteps;
  private float h;
  private float gravityX;
  private float gravityY;

  Motion(Bodies bodies, JointTable joints, IdSet awake) {
    this.bodies = bodies;
    this.joints = joints;
    this.awake = awake;
  }

  /** Gives slots to the bodies that a constraint may act on, and returns how many there are. */
  int begin(int subSteps, float subStep, float gravityX, float gravityY) {
    this.subSteps = subSteps;
    h = subStep;
    this.gravityX = gravityX;
    this.gravityY = gravityY;
    slots.resize(awake.size());
    slotted.resize(awake.size());
    int count = 0;
    for (int i = 0; i < awake.size(); i++) {
      int body = awake.at(i);
      int kinematic = bodies.type(body) ^ Bodies.DYNAMIC;
      int jointed = ~joints.ofBody.first(body) >>> 31;
      int ties = bodies.ints[body * Bodies.INTS + Bodies.COLOURS] | kinematic | jointed;
      int tied = (ties | -ties) >>> 31;
      slots.ints[i] = tied * slotAt(count);
      slotted.ints[count] = body;
      count += tied;
    }
    arrays.reach(STILL + awake.size());
    return count;
  }

  private static int slotAt(int index) {
    return (STILL + index) * STRIDE;
  }

  /** Returns a body's slot. Any number will do as the salt, which spreads out the still bodies. */
  int slot(int body, int salt) {
    int position = awake.position(body);
    return position >= 0 ? slots.at(position) : (salt & (STILL - 1)) * STRIDE;
  }

  void load(int from, int to) {
    float[] f = bodies.floats;
    float[] now = this.now;
    float[] drive = this.drive;
    for (int i = from; i < to; i++) {
      int b = slotted.at(i) * Bodies.FLOATS;
      int s = slotAt(i);
      // Adding zero turns -0 into 0, so that the threads that add nothing to a kinematic body all
      // write the same bits.
      now[s + VX] = drive[s + VX] = f[b + Bodies.VX] + 0f;
      now[s + VY] = drive[s + VY] = f[b + Bodies.VY] + 0f;
      now[s + SPIN] = drive[s + SPIN] = f[b + Bodies.SPIN] + 0f;
      now[s + MASS] = f[b + Bodies.INVERSE_MASS];
      now[s + INERTIA] = f[b + Bodies.INVERSE_INERTIA];
      total[s + VX] = 0;
      total[s + VY] = 0;
      total[s + SPIN] = 0;
      drive[s + PUSH_X] = gain(f, b, gravityX, Bodies.FORCE_X);
      drive[s + PUSH_Y] = gain(f, b, gravityY, Bodies.FORCE_Y);
      drive[s + PUSH_SPIN] = spinGain(f, b);
      drive[s + KEEP] = keep(f, b, Bodies.DAMPING);
      drive[s + KEEP_SPIN] = keep(f, b, Bodies.SPIN_DAMPING);
    }
  }

  /** Returns the speed that gravity and a force add along one axis in a sub-step. */
  private float gain(float[] f, int b, float gravity, int force) {
    float mass = f[b + Bodies.INVERSE_MASS];
    return mass > 0 ? held(h * (f[b + Bodies.GRAVITY_SCALE] * gravity + mass * f[b + force])) : 0;
  }

  private float spinGain(float[] f, int b) {
    return held(h * f[b + Bodies.INVERSE_INERTIA] * f[b + Bodies.TORQUE]);
  }

  /** Returns the share of a speed that a damping leaves after a sub-step. */
  private float keep(float[] f, int b, int damping) {
    return f[b + damping] > 0 && f[b + Bodies.INVERSE_MASS] > 0 ? 1 / (1 + h * f[b + damping]) : 1;
  }

  static float held(float speed) {
    return Floats.clamp(speed, -MAX_SPEED, MAX_SPEED);
  }

  /** Adds to the impulse that a body gets at the start of each sub-step. */
  void warm(int slot, float x, float y, float angular) {
    drive[slot + VX] -= now[slot + MASS] * x;
    drive[slot + VY] -= now[slot + MASS] * y;
    warmSpin(slot, angular);
  }

  void warmSpin(int slot, float angular) {
    drive[slot + SPIN] -= now[slot + INERTIA] * angular;
  }

  void push(int slot, float x, float y, float angular) {
    now[slot + VX] += now[slot + MASS] * x;
    now[slot + VY] += now[slot + MASS] * y;
    now[slot + SPIN] += now[slot + INERTIA] * angular;
  }

  /** Applies gravity, forces, damping and the constraint impulses of the last sub-step. */
  void accelerate(int from, int to) {
    float[] now = this.now;
    float[] drive = this.drive;
    for (int s = slotAt(from); s < slotAt(to); s += STRIDE) {
      float vx = now[s + VX];
      float vy = now[s + VY];
      float spin = now[s + SPIN];
      float freeX = vx * drive[s + KEEP] + drive[s + PUSH_X];
      float freeY = vy * drive[s + KEEP] + drive[s + PUSH_Y];
      float freeSpin = spin * drive[s + KEEP_SPIN] + drive[s + PUSH_SPIN];
      now[s + VX] = freeX + (vx - drive[s + VX]);
      now[s + VY] = freeY + (vy - drive[s + VY]);
      now[s + SPIN] = freeSpin + (spin - drive[s + SPIN]);
      drive[s + VX] = freeX;
      drive[s + VY] = freeY;
      drive[s + SPIN] = freeSpin;
    }
  }

  void move(int from, int to) {
    float[] now = this.now;
    float[] total = this.total;
    float h = this.h;
    for (int s = slotAt(from); s < slotAt(to); s += STRIDE) {
      now[s + DX] = h * now[s + VX];
      total[s + VX] += now[s + DX];
      now[s + DY] = h * now[s + VY];
      total[s + VY] += now[s + DY];
      now[s + TURN] = h * now[s + SPIN];
      total[s + SPIN] += now[s + TURN];
    }
  }

  /**
   * Returns whether a body has gone far past the speed limit in this step. Joints that cannot be
   * satisfied, or that have very long levers, do that, and would go on until the numbers overflow.
   */
  boolean ranAway(int slot) {
    float travel =
        Math.abs(total[slot + VX]) + Math.abs(total[slot + VY]) + Math.abs(total[slot + SPIN]);
    return travel > 4 * MAX_SPEED * subSteps * h;
  }

  /** Cuts the step of each body that ran away down to one at the speed limit. */
  void restrain() {
    float most = MAX_SPEED * subSteps * h;
    for (int i = 0; i < slots.size(); i++) {
      int s = slots.at(i);
      if (ranAway(s)) {
        for (int axis = s + VX; axis <= s + SPIN; axis++) {
          total[axis] = Floats.clamp(total[axis], -most, most);
        }
      }
    }
  }

  /** Writes the outcome of the step to a range of the awake bodies, but for sines and cosines. */
  void store(int from, int to) {
    for (int i = from; i < to; i++) {
      storeOne(awake.at(i), slots.at(i));
    }
  }

  private void storeOne(int body, int s) {
    if (s == 0) {
      fly(body);
    } else {
      store(
          body,
          now[s + VX],
          now[s + VY],
          now[s + SPIN],
          total[s + VX],
          total[s + VY],
          total[s + SPIN]);
    }
  }

  /** Takes a body that nothing holds through all sub-steps at once. */
  private void fly(int body) {
    float[] f = bodies.floats;
    int b = body * Bodies.FLOATS;
    float gainX = gain(f, b, gravityX, Bodies.FORCE_X);
    float gainY = gain(f, b, gravityY, Bodies.FORCE_Y);
    float spinGain = spinGain(f, b);
    float keep = keep(f, b, Bodies.DAMPING);
    float keepSpin = keep(f, b, Bodies.SPIN_DAMPING);
    float vx = f[b + Bodies.VX];
    float vy = f[b + Bodies.VY];
    float spin = f[b + Bodies.SPIN];
    float dx = 0;
    float dy = 0;
    float turn = 0;
    for (int i = 0; i < subSteps; i++) {
      vx = vx * keep + gainX;
      vy = vy * keep + gainY;
      spin = spin * keepSpin + spinGain;
      dx += h * vx;
      dy += h * vy;
      turn += h * spin;
    }
    store(body, vx, vy, spin, dx, dy, turn);
  }

  private void store(int body, float vx, float vy, float spin, float dx, float dy, float turn) {
    float[] f = bodies.floats;
    int b = body * Bodies.FLOATS;
    f[b + Bodies.VX] = held(vx);
    f[b + Bodies.VY] = held(vy);
    f[b + Bodies.SPIN] = held(spin);
    f[b + Bodies.FORCE_X] = 0;
    f[b + Bodies.FORCE_Y] = 0;
    f[b + Bodies.TORQUE] = 0;
    bodies.forgetMotion(body);
    bodies.advance(body, dx, dy, turn);
  }
}
