package dev.bough.physics.internal;

import static dev.bough.physics.internal.Tolerances.MAX_SPEED;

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
  float[] now = {};

  /** At VX, VY and SPIN: the motion since the step began. */
  float[] total = {};

  private float[] drive = {};
  private final Bodies bodies;
  private final IdSet awake;
  private float h;
  private float gravityX;
  private float gravityY;

  Motion(Bodies bodies, IdSet awake) {
    this.bodies = bodies;
    this.awake = awake;
  }

  void begin(float subStep, float gravityX, float gravityY) {
    h = subStep;
    this.gravityX = gravityX;
    this.gravityY = gravityY;
    int length = slotAt(awake.size());
    if (now.length < length) {
      now = new float[length + length / 2];
      drive = new float[now.length];
      total = new float[now.length];
    }
  }

  /** Returns the slot of the body at a position in the list of awake ones. */
  static int slotAt(int position) {
    return (STILL + position) * STRIDE;
  }

  /** Returns a body's slot. Any number will do as the salt, which spreads out the still bodies. */
  int slot(int body, int salt) {
    int position = awake.position(body);
    return position >= 0 ? slotAt(position) : (salt & (STILL - 1)) * STRIDE;
  }

  void load(int from, int to) {
    float[] f = bodies.floats;
    float[] now = this.now;
    float[] drive = this.drive;
    for (int i = from; i < to; i++) {
      int b = awake.at(i) * Bodies.FLOATS;
      int s = slotAt(i);
      float mass = f[b + Bodies.INVERSE_MASS];
      float inertia = f[b + Bodies.INVERSE_INERTIA];
      float gravity = mass > 0 ? f[b + Bodies.GRAVITY_SCALE] : 0;
      // Adding zero turns -0 into 0, so that the threads that add nothing to a kinematic body all
      // write the same bits.
      now[s + VX] = drive[s + VX] = f[b + Bodies.VX] + 0f;
      now[s + VY] = drive[s + VY] = f[b + Bodies.VY] + 0f;
      now[s + SPIN] = drive[s + SPIN] = f[b + Bodies.SPIN] + 0f;
      now[s + MASS] = mass;
      now[s + INERTIA] = inertia;
      total[s + VX] = 0;
      total[s + VY] = 0;
      total[s + SPIN] = 0;
      drive[s + PUSH_X] = held(h * (gravity * gravityX + mass * f[b + Bodies.FORCE_X]));
      drive[s + PUSH_Y] = held(h * (gravity * gravityY + mass * f[b + Bodies.FORCE_Y]));
      drive[s + PUSH_SPIN] = held(h * inertia * f[b + Bodies.TORQUE]);
      drive[s + KEEP] = mass > 0 ? 1 / (1 + h * f[b + Bodies.DAMPING]) : 1;
      drive[s + KEEP_SPIN] = mass > 0 ? 1 / (1 + h * f[b + Bodies.SPIN_DAMPING]) : 1;
      f[b + Bodies.FORCE_X] = 0;
      f[b + Bodies.FORCE_Y] = 0;
      f[b + Bodies.TORQUE] = 0;
    }
  }

  static float held(float speed) {
    return Floats.clamp(speed, -MAX_SPEED, MAX_SPEED);
  }

  /** Adds to the impulse that a body gets at the start of each sub-step. */
  void warm(int slot, float x, float y, float angular) {
    drive[slot + VX] -= now[slot + MASS] * x;
    drive[slot + VY] -= now[slot + MASS] * y;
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

  /** Writes the outcome of the step to the body at a position in the list of awake ones. */
  void store(int position, int body) {
    float[] f = bodies.floats;
    int b = body * Bodies.FLOATS;
    int s = slotAt(position);
    f[b + Bodies.VX] = held(now[s + VX]);
    f[b + Bodies.VY] = held(now[s + VY]);
    f[b + Bodies.SPIN] = held(now[s + SPIN]);
    bodies.forgetMotion(body);
    bodies.advance(body, total[s + VX], total[s + VY], total[s + SPIN]);
  }
}
