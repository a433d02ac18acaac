package dev.bough.physics.internal;

import org.jspecify.annotations.Nullable;

/** The geometry of one joint at one moment, and of one direction in which it can move. */
public final class JointFrame {
  /** The direction: a change of (x, y) · (B's position − A's) + armB · B's angle − armA · A's. */
  float x;

  float y;
  float armA;
  float armB;

  /** How far the joint has moved in that direction. */
  float value;

  int slotA;
  int slotB;
  // The anchors as seen from their bodies' centres, and anchor B as seen from anchor A.
  float ax;
  float ay;
  float bx;
  float by;
  float dx;
  float dy;

  private final Bodies bodies;
  private final JointTable joints;
  private int joint;
  private float angle;
  private float cos;
  private float sin;
  private float centreX;
  private float centreY;

  JointFrame(Bodies bodies, JointTable joints) {
    this.bodies = bodies;
    this.joints = joints;
  }

  /** Returns the angle, the travel or the length of a joint, between two steps. */
  public float position(int joint) {
    load(joint, null);
    main();
    return value;
  }

  /** Returns how fast {@link #position} changes; for a wheel, how fast it turns. */
  public float speed(int joint) {
    load(joint, null);
    driven();
    int a = joints.getInt(joint, JointTable.BODY_A);
    int b = joints.getInt(joint, JointTable.BODY_B);
    return x * (bodies.get(b, Bodies.VX) - bodies.get(a, Bodies.VX))
        + y * (bodies.get(b, Bodies.VY) - bodies.get(a, Bodies.VY))
        + (armB * bodies.get(b, Bodies.SPIN) - armA * bodies.get(a, Bodies.SPIN));
  }

  /** Loads a joint, with its bodies moved as far as a step in progress has taken them. */
  void load(int joint, @Nullable Motion motion) {
    this.joint = joint;
    float[] f = bodies.floats;
    float[] own = joints.floats;
    int j = joint * JointTable.FLOATS;
    int bodyA = joints.ints[joint * JointTable.INTS + JointTable.BODY_A];
    int bodyB = joints.ints[joint * JointTable.INTS + JointTable.BODY_B];
    int a = bodyA * Bodies.FLOATS;
    int b = bodyB * Bodies.FLOATS;
    float turnA = 0;
    float turnB = 0;
    centreX = f[a + Bodies.X];
    centreY = f[a + Bodies.Y];
    dx = f[b + Bodies.X] - centreX;
    dy = f[b + Bodies.Y] - centreY;
    if (motion != null) {
      float[] moved = motion.total;
      slotA = motion.slot(bodyA, joint);
      slotB = motion.slot(bodyB, joint + 1);
      turnA = moved[slotA + Motion.SPIN];
      turnB = moved[slotB + Motion.SPIN];
      centreX += moved[slotA + Motion.VX];
      centreY += moved[slotA + Motion.VY];
      dx += moved[slotB + Motion.VX] - moved[slotA + Motion.VX];
      dy += moved[slotB + Motion.VY] - moved[slotA + Motion.VY];
    }
    angle =
        bodies.angleBetween(bodyA, bodyB) + (turnB - turnA) - own[j + JointTable.REFERENCE_ANGLE];
    rotation(b, turnB);
    float localX = own[j + JointTable.ANCHOR_B] - f[b + Bodies.CENTRE_X];
    float localY = own[j + JointTable.ANCHOR_B + 1] - f[b + Bodies.CENTRE_Y];
    bx = cos * localX - sin * localY;
    by = sin * localX + cos * localY;
    rotation(a, turnA);
    localX = own[j + JointTable.ANCHOR_A] - f[a + Bodies.CENTRE_X];
    localY = own[j + JointTable.ANCHOR_A + 1] - f[a + Bodies.CENTRE_Y];
    ax = cos * localX - sin * localY;
    ay = sin * localX + cos * localY;
    dx += bx - ax;
    dy += by - ay;
  }

  private void rotation(int at, float turn) {
    float c = Floats.cosOfTurn(turn);
    float s = Floats.sinOfTurn(turn);
    cos = bodies.floats[at + Bodies.COS] * c - bodies.floats[at + Bodies.SIN] * s;
    sin = bodies.floats[at + Bodies.SIN] * c + bodies.floats[at + Bodies.COS] * s;
  }

  /** Picks the direction that the joint's limits and spring act in. */
  void main() {
    switch (joints.getInt(joint, JointTable.KIND)) {
      case JointTable.REVOLUTE, JointTable.WELD -> turning();
      case JointTable.PRISMATIC, JointTable.WHEEL -> sliding(false);
      default -> {
        along(dx, dy, ax, ay, bx, by);
      }
    }
  }

  /** Picks the direction that the joint's motor acts in. */
  void driven() {
    if (joints.getInt(joint, JointTable.KIND) == JointTable.WHEEL) {
      turning();
    } else {
      main();
    }
  }

  void turning() {
    x = 0;
    y = 0;
    armA = 1;
    armB = 1;
    value = angle;
  }

  /** Picks the direction along the axis, or across it. */
  void sliding(boolean across) {
    float localX = joints.get(joint, JointTable.AXIS);
    float localY = joints.get(joint, JointTable.AXIS + 1);
    float axisX = cos * localX - sin * localY;
    float axisY = sin * localX + cos * localY;
    x = across ? -axisY : axisX;
    y = across ? axisX : axisY;
    armA = (dx + ax) * y - (dy + ay) * x;
    armB = bx * y - by * x;
    value = dx * x + dy * y;
  }

  /** Picks the length of one side of a pulley, with the hook in the part of body A. */
  void hanging(boolean first) {
    int hook = first ? JointTable.HOOK_A : JointTable.HOOK_B;
    float fromX = centreX - joints.get(joint, hook) + ax;
    float fromY = centreY - joints.get(joint, hook + 1) + ay;
    if (first) {
      along(fromX, fromY, 0, 0, ax, ay);
      slotB = slotA;
    } else {
      along(fromX + dx, fromY + dy, 0, 0, bx, by);
    }
    slotA = 0;
  }

  private void along(float spanX, float spanY, float fromX, float fromY, float toX, float toY) {
    value = Floats.length(spanX, spanY);
    float scale = value > 1e-6f ? 1 / value : 0;
    x = spanX * scale;
    y = spanY * scale;
    armA = fromX * y - fromY * x;
    armB = toX * y - toY * x;
  }

  void scale(float factor) {
    x *= factor;
    y *= factor;
    armA *= factor;
    armB *= factor;
    value *= factor;
  }
}
