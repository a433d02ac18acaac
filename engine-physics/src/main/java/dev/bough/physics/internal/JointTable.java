package dev.bough.physics.internal;

/** The table of joints. Anchors and axes are given from the origins of their bodies. */
public final class JointTable extends Table {
  // Saves hold these numbers.
  public static final int REVOLUTE = 0;
  public static final int PRISMATIC = 1;
  public static final int DISTANCE = 2;
  public static final int WELD = 3;
  public static final int WHEEL = 4;
  public static final int MOUSE = 5;
  public static final int PULLEY = 6;
  public static final int GEAR = 7;

  static final int INTS = 6;
  public static final int KIND = 0;
  public static final int BODY_A = 1;
  public static final int BODY_B = 2;
  public static final int FLAGS = 3;

  /** The two joints that a gear couples. */
  public static final int FIRST = 4;

  public static final int SECOND = 5;

  public static final int LIMITED = 1;
  public static final int COLLIDES = 2;

  public static final int ANCHOR_A = 0;
  public static final int ANCHOR_B = 2;

  /** A unit vector in body A. */
  public static final int AXIS = 4;

  /** The two fixed points of a pulley. */
  public static final int HOOK_A = 6;

  public static final int HOOK_B = 8;
  public static final int RATIO = 10;

  /** Where the spring rests; for a pulley or a gear, the sum that it keeps. */
  public static final int REST = 11;

  public static final int LOWER = 12;
  public static final int UPPER = 13;
  public static final int MOTOR_SPEED = 14;
  public static final int MOTOR_FORCE = 15;
  public static final int HERTZ = 16;
  public static final int DAMPING_RATIO = 17;
  public static final int BREAKING_FORCE = 18;
  public static final int BREAKING_TORQUE = 19;

  /** The columns up to here are settings; the rest is worked out. */
  public static final int SETTINGS = 20;

  public static final int REFERENCE_ANGLE = 20;

  /** What the joint did to body B in the last sub-step. */
  public static final int FORCE_X = 21;

  public static final int FORCE_Y = 22;
  public static final int TORQUE = 23;
  // The impulses of the joint's parts. A pin takes both of the first two.
  static final int HOLD = 24;
  static final int HOLD_ANGLE = 26;
  static final int SPRING = 27;
  static final int MOTOR = 28;
  static final int LOWER_STOP = 29;
  static final int UPPER_STOP = 30;
  static final int FLOATS = 31;

  public final Lists ofBody;

  /** The joints of awake dynamic bodies. */
  final IdSet active;

  JointTable(Memory memory) {
    super(INTS, FLOATS);
    ofBody = new Lists(memory);
    active = new IdSet(memory);
  }

  public boolean has(int joint, int flag) {
    return (ints[joint * INTS + FLAGS] & flag) != 0;
  }

  /** Returns the body at the far end of an item of {@link #ofBody}. */
  int otherBody(int item) {
    return ints[(item >> 1) * INTS + BODY_A + (~item & 1)];
  }

  /** Returns whether a joint forbids two bodies to collide, in the time of the shorter list. */
  boolean keepApart(int a, int b) {
    int i = ofBody.first(a);
    int j = ofBody.first(b);
    for (; i >= 0 && j >= 0; i = ofBody.next(i), j = ofBody.next(j)) {
      if ((otherBody(i) == b && !has(i >> 1, COLLIDES))
          || (otherBody(j) == a && !has(j >> 1, COLLIDES))) {
        return true;
      }
    }
    return false;
  }
}
