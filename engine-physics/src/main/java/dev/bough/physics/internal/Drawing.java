package dev.bough.physics.internal;

import dev.bough.core.debug.Lines;
import dev.bough.core.math.Trig;

/** Draws what the simulation holds, which is not always what a game believes it holds. */
public final class Drawing {
  private static final int FIXED = 0x6fcf6f;
  private static final int KINEMATIC = 0x6f9fff;
  private static final int AWAKE = 0xffa64d;
  private static final int ASLEEP = 0x8c8c99;
  private static final int SENSOR = 0xf2e85c;
  private static final int JOINT = 0x5ce1e6;
  private static final int CONTACT = 0xff4d5e;
  private static final int SEGMENTS_A_HALF_CIRCLE = 12;
  private static final float MARK = 0.06f;

  private final Simulation simulation;
  private final Piece piece = new Piece();

  public Drawing(Simulation simulation) {
    this.simulation = simulation;
  }

  /** Draws a body's shapes, the contacts in which it is A and the joints in which it is B. */
  public void body(int body, Lines lines) {
    Shapes shapes = simulation.shapes;
    for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
      shape(shape, colour(body, shape), lines);
      Lists contacts = simulation.contacts.ofShape;
      for (int item = contacts.first(shape); item >= 0; item = contacts.next(item)) {
        if ((item & 1) == 0 && simulation.contacts.pushes(item >> 1)) {
          contact(item >> 1, body, lines);
        }
      }
    }
    Lists joints = simulation.joints.ofBody;
    for (int item = joints.first(body); item >= 0; item = joints.next(item)) {
      if ((item & 1) == 1) {
        joint(item >> 1, lines);
      }
    }
  }

  private int colour(int body, int shape) {
    if (simulation.shapes.has(shape, Shapes.SENSOR)) {
      return SENSOR;
    }
    return switch (simulation.bodies.type(body)) {
      case Bodies.FIXED -> FIXED;
      case Bodies.KINEMATIC -> KINEMATIC;
      default -> simulation.isAwake(body) ? AWAKE : ASLEEP;
    };
  }

  private void shape(int shape, int colour, Lines lines) {
    simulation.shapes.inWorld(shape, 0, 0, piece);
    float[] p = piece.points;
    int last = 2 * piece.count - 2;
    if (piece.radius == 0) {
      for (int i = 0; i < last; i += 2) {
        lines.line(p[i], p[i + 1], p[i + 2], p[i + 3], colour);
      }
      if (piece.count > 2) {
        lines.line(p[last], p[last + 1], p[0], p[1], colour);
      }
      return;
    }
    float angle =
        piece.count == 1
            ? simulation.bodies.get(simulation.shapes.body(shape), Bodies.ANGLE)
            : Trig.atan2(p[3] - p[1], p[2] - p[0]);
    float x = piece.radius * Trig.cos(angle);
    float y = piece.radius * Trig.sin(angle);
    halfCircle(p[last], p[last + 1], angle, colour, lines);
    halfCircle(p[0], p[1], angle + Trig.PI, colour, lines);
    if (piece.count == 1) {
      lines.line(p[0], p[1], p[0] + x, p[1] + y, colour);
    } else {
      lines.line(p[0] - y, p[1] + x, p[2] - y, p[3] + x, colour);
      lines.line(p[0] + y, p[1] - x, p[2] + y, p[3] - x, colour);
    }
  }

  private void halfCircle(float x, float y, float facing, int colour, Lines lines) {
    float step = Trig.PI / SEGMENTS_A_HALF_CIRCLE;
    float r = piece.radius;
    for (int i = 0; i < SEGMENTS_A_HALF_CIRCLE; i++) {
      float from = facing - Trig.PI / 2 + i * step;
      float to = from + step;
      lines.line(
          x + r * Trig.cos(from),
          y + r * Trig.sin(from),
          x + r * Trig.cos(to),
          y + r * Trig.sin(to),
          colour);
    }
  }

  private void contact(int contact, int body, Lines lines) {
    Contacts contacts = simulation.contacts;
    float dx = 2 * MARK * contacts.get(contact, Contacts.NORMAL_X);
    float dy = 2 * MARK * contacts.get(contact, Contacts.NORMAL_Y);
    for (int i = 0; i < contacts.getInt(contact, Contacts.POINTS); i++) {
      float x =
          simulation.bodies.get(body, Bodies.X)
              + contacts.get(contact, Contacts.X + i * Contacts.POINT);
      float y =
          simulation.bodies.get(body, Bodies.Y)
              + contacts.get(contact, Contacts.Y + i * Contacts.POINT);
      lines.line(x, y, x + dx, y + dy, CONTACT);
    }
  }

  private void joint(int joint, Lines lines) {
    JointTable joints = simulation.joints;
    float[] p = piece.points;
    for (int side = 0; side < 2; side++) {
      int body = joints.getInt(joint, JointTable.BODY_A + side);
      float localX = joints.get(joint, JointTable.ANCHOR_A + 2 * side);
      float localY = joints.get(joint, JointTable.ANCHOR_A + 2 * side + 1);
      float x = simulation.bodies.worldX(body, localX, localY);
      float y = simulation.bodies.worldY(body, localX, localY);
      lines.line(x - MARK, y - MARK, x + MARK, y + MARK, JOINT);
      lines.line(x - MARK, y + MARK, x + MARK, y - MARK, JOINT);
      piece.set(side, x, y);
      if (joints.getInt(joint, JointTable.KIND) == JointTable.PULLEY) {
        int hook = JointTable.HOOK_A + 2 * side;
        piece.set(side, joints.get(joint, hook), joints.get(joint, hook + 1));
        lines.line(x, y, p[2 * side], p[2 * side + 1], JOINT);
      }
    }
    lines.line(p[0], p[1], p[2], p[3], JOINT);
  }
}
