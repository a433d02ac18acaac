package dev.bough.physics.internal;

import dev.bough.core.math.Trig;

/** The table of bodies. A body's position is its centre of mass, not its node's origin. */
public final class Bodies extends Table {
  /** The fixed body at the origin that stands for the world in joints. */
  public static final int GROUND = 0;

  public static final int FIXED = 0;
  public static final int KINEMATIC = 1;
  public static final int DYNAMIC = 2;

  public static final int INTS = 8;
  public static final int TYPE = 0;
  public static final int FLAGS = 1;
  static final int ISLAND = 2;

  /** One bit for each colour that a contact of this body has; above them, a count for the last. */
  static final int COLOURS = 3;

  /** Whole turns made, which ANGLE leaves out to stay precise. */
  static final int TURNS = 4;

  /** How many contacts it has with fixed shapes, touching or not. */
  static final int WALLS = 5;

  // Saves hold these three.
  public static final int BULLET = 1;
  public static final int FIXED_ROTATION = 2;
  public static final int SLEEPLESS = 4;

  /** A kinematic body whose velocity takes it to its Transform in the coming step. */
  static final int FOLLOWING = 8;

  /** The step pressed it deep into a wall, so it is swept however little it moved. */
  static final int CRUSHED = 16;

  public static final int FLOATS = 28;
  public static final int X = 0;
  public static final int Y = 1;
  public static final int COS = 2;
  public static final int SIN = 3;
  public static final int ANGLE = 4;
  public static final int VX = 5;
  public static final int VY = 6;
  public static final int SPIN = 7;
  public static final int INVERSE_MASS = 8;
  public static final int INVERSE_INERTIA = 9;

  /** The centre of mass as seen from the node's origin. */
  static final int CENTRE_X = 10;

  static final int CENTRE_Y = 11;
  public static final int FORCE_X = 12;
  public static final int FORCE_Y = 13;
  public static final int TORQUE = 14;
  public static final int GRAVITY_SCALE = 15;
  public static final int DAMPING = 16;
  public static final int SPIN_DAMPING = 17;
  static final int REST_TIME = 18;

  /** A step longer than this could carry a shape too deep into another, and is swept. */
  static final int SAFE_TRAVEL = 19;

  /** How far the body's surface can move for each radian that it turns. */
  static final int REACH = 20;

  /** The motion in the last step. */
  static final int MOVED_X = 21;

  static final int MOVED_Y = 22;
  static final int TURNED = 23;

  /** A box, in four columns. While the centre is in it, every shape is within its loose box. */
  static final int ROOM = 24;

  Bodies() {
    super(INTS, FLOATS);
  }

  public int type(int body) {
    return ints[body * INTS + TYPE];
  }

  public boolean has(int body, int flag) {
    return (ints[body * INTS + FLAGS] & flag) != 0;
  }

  /** Replaces the flags that a game can set. */
  public void setSettings(int body, int flags) {
    ints[body * INTS + FLAGS] = (ints[body * INTS + FLAGS] & FOLLOWING) | flags;
    if ((flags & FIXED_ROTATION) != 0) {
      set(body, SPIN, 0);
    }
  }

  void flag(int body, int flag, boolean on) {
    int at = body * INTS + FLAGS;
    ints[at] = on ? ints[at] | flag : ints[at] & ~flag;
  }

  public float originX(int body) {
    return worldX(body, 0, 0);
  }

  public float originY(int body) {
    return worldY(body, 0, 0);
  }

  /** Returns the world x of a point given from the body's origin. */
  public float worldX(int body, float x, float y) {
    int b = body * FLOATS;
    float[] f = floats;
    return f[b + X] + (f[b + COS] * (x - f[b + CENTRE_X]) - f[b + SIN] * (y - f[b + CENTRE_Y]));
  }

  /** Returns the world y of a point given from the body's origin. */
  public float worldY(int body, float x, float y) {
    int b = body * FLOATS;
    float[] f = floats;
    return f[b + Y] + (f[b + SIN] * (x - f[b + CENTRE_X]) + f[b + COS] * (y - f[b + CENTRE_Y]));
  }

  /** Puts the body's origin at a point, turning it by less than half a turn. */
  void place(int body, float x, float y, float angle) {
    int b = body * FLOATS;
    float[] f = floats;
    float wrapped = Trig.wrap(angle);
    ints[body * INTS + TURNS] += Math.round((f[b + ANGLE] - wrapped) / Trig.TAU);
    f[b + ANGLE] = wrapped;
    float cos = Trig.cos(wrapped);
    float sin = Trig.sin(wrapped);
    f[b + COS] = cos;
    f[b + SIN] = sin;
    f[b + X] = x + (cos * f[b + CENTRE_X] - sin * f[b + CENTRE_Y]);
    f[b + Y] = y + (sin * f[b + CENTRE_X] + cos * f[b + CENTRE_Y]);
  }

  /** Has the body's room measured again, after a change other than a step. */
  void forgetRoom(int body) {
    floats[body * FLOATS + ROOM] = Float.MAX_VALUE;
  }

  /**
   * Shrinks the room by how far the surface swung, and returns whether the centre is still in it.
   */
  boolean staysInRoom(int body, float swing) {
    int b = body * FLOATS;
    float[] f = floats;
    return (Float.floatToRawIntBits(f[b + X] - (f[b + ROOM] += swing))
            | Float.floatToRawIntBits(f[b + Y] - (f[b + ROOM + 1] += swing))
            | Float.floatToRawIntBits((f[b + ROOM + 2] -= swing) - f[b + X])
            | Float.floatToRawIntBits((f[b + ROOM + 3] -= swing) - f[b + Y]))
        >= 0;
  }

  void forgetMotion(int body) {
    floats[body * FLOATS + MOVED_X] = 0;
    floats[body * FLOATS + MOVED_Y] = 0;
    floats[body * FLOATS + TURNED] = 0;
  }

  /** Moves the body, and adds that to its motion in this step. {@link #face} must follow. */
  void advance(int body, float dx, float dy, float turn) {
    int b = body * FLOATS;
    float[] f = floats;
    f[b + X] += dx;
    f[b + Y] += dy;
    f[b + MOVED_X] += dx;
    f[b + MOVED_Y] += dy;
    f[b + TURNED] += turn;
    float angle = f[b + ANGLE] + turn;
    if (Math.abs(angle) > Trig.PI) {
      float wrapped = Trig.wrap(angle);
      ints[body * INTS + TURNS] += Math.round((angle - wrapped) / Trig.TAU);
      angle = wrapped;
    }
    f[b + ANGLE] = angle;
  }

  /** Brings the cosine and sine in line with the angle. */
  void face(int body) {
    int b = body * FLOATS;
    float angle = floats[b + ANGLE];
    float cos = Trig.cos(angle);
    float sin = Trig.sin(angle);
    floats[b + COS] = cos;
    floats[b + SIN] = sin;
  }

  /** Returns how far body b is turned against body a, counting whole turns. */
  public float angleBetween(int a, int b) {
    int turns = ints[b * INTS + TURNS] - ints[a * INTS + TURNS];
    return floats[b * FLOATS + ANGLE] - floats[a * FLOATS + ANGLE] + turns * Trig.TAU;
  }
}
