package dev.bough.physics.internal;

import static dev.bough.physics.internal.JointTable.BODY_A;
import static dev.bough.physics.internal.JointTable.BODY_B;

/** Adds, changes and removes joints between steps. */
public final class JointEdits {
  /** Reads the position and speed of joints. */
  public final JointFrame frame;

  private final Bodies bodies;
  private final JointTable joints;
  private final Islands islands;
  private final ShapeEdits shapes;
  private final Observer observer;

  JointEdits(
      Bodies bodies, JointTable joints, Islands islands, ShapeEdits shapes, Observer observer) {
    this.bodies = bodies;
    this.joints = joints;
    this.islands = islands;
    this.shapes = shapes;
    this.observer = observer;
    frame = new JointFrame(bodies, joints);
  }

  /** Adds a joint with its anchors at two points of the world, and its angle at zero. */
  public int add(int kind, int a, int b, float ax, float ay, float bx, float by) {
    int joint = joints.allocate();
    joints.setInt(joint, JointTable.KIND, kind);
    joints.setInt(joint, BODY_A, a);
    joints.setInt(joint, BODY_B, b);
    setInBody(joint, JointTable.ANCHOR_A, a, ax - bodies.originX(a), ay - bodies.originY(a));
    setInBody(joint, JointTable.ANCHOR_B, b, bx - bodies.originX(b), by - bodies.originY(b));
    joints.set(joint, JointTable.REFERENCE_ANGLE, bodies.angleBetween(a, b));
    joints.set(joint, JointTable.BREAKING_FORCE, Float.POSITIVE_INFINITY);
    joints.set(joint, JointTable.BREAKING_TORQUE, Float.POSITIVE_INFINITY);
    joints.ofBody.add(a, 2 * joint);
    joints.ofBody.add(b, 2 * joint + 1);
    link(joint);
    refilter(a, b);
    return joint;
  }

  /** Stores a vector of the world as it is in a body's frame. */
  public void setInBody(int joint, int column, int body, float x, float y) {
    float cos = bodies.get(body, Bodies.COS);
    float sin = bodies.get(body, Bodies.SIN);
    joints.set(joint, column, cos * x + sin * y);
    joints.set(joint, column + 1, cos * y - sin * x);
  }

  /** Changes a setting, waking the bodies if it differs. */
  public void set(int joint, int column, float value) {
    if (joints.get(joint, column) != value) {
      joints.set(joint, column, value);
      wake(joint);
    }
  }

  public void flag(int joint, int flag, boolean on) {
    if (joints.has(joint, flag) != on) {
      joints.ints[joint * JointTable.INTS + JointTable.FLAGS] ^= flag;
      wake(joint);
      if (flag == JointTable.COLLIDES) {
        refilter(joints.getInt(joint, BODY_A), joints.getInt(joint, BODY_B));
      }
    }
  }

  public void remove(int joint, boolean broke) {
    int a = joints.getInt(joint, BODY_A);
    int b = joints.getInt(joint, BODY_B);
    unlink(joint);
    joints.ofBody.remove(a, 2 * joint);
    joints.ofBody.remove(b, 2 * joint + 1);
    refilter(a, b);
    observer.jointEnded(joint, broke);
    for (int gear = gearOn(joint, b); gear >= 0; gear = gearOn(joint, b)) {
      remove(gear, false);
    }
    joints.free(joint);
  }

  void breakAll(IntList broken) {
    for (int pass = 0; pass < 2; pass++) {
      // Gears first, since they also end with the joints that they couple.
      for (int i = 0; i < broken.size(); i++) {
        int joint = broken.at(i);
        if (joint >= 0 && (pass == 1 || joints.getInt(joint, JointTable.KIND) == JointTable.GEAR)) {
          remove(joint, true);
          broken.ints[i] = -1;
        }
      }
    }
  }

  void removeAll(int body) {
    for (int item = joints.ofBody.first(body); item >= 0; item = joints.ofBody.first(body)) {
      remove(item >> 1, false);
    }
  }

  void unlinkAll(int body) {
    for (int item = joints.ofBody.first(body); item >= 0; item = joints.ofBody.next(item)) {
      unlink(item >> 1);
    }
  }

  void linkAll(int body) {
    for (int item = joints.ofBody.first(body); item >= 0; item = joints.ofBody.next(item)) {
      link(item >> 1);
    }
  }

  private void link(int joint) {
    int a = joints.getInt(joint, BODY_A);
    int b = joints.getInt(joint, BODY_B);
    islands.link(a, b);
    wake(joint);
    if (bodies.type(a) == Bodies.DYNAMIC || bodies.type(b) == Bodies.DYNAMIC) {
      joints.active.add(joint);
    } else {
      joints.active.remove(joint);
    }
  }

  private void unlink(int joint) {
    wake(joint);
    islands.unlink(joints.getInt(joint, BODY_A), joints.getInt(joint, BODY_B));
    joints.active.remove(joint);
  }

  private void wake(int joint) {
    islands.wake(joints.getInt(joint, BODY_A));
    islands.wake(joints.getInt(joint, BODY_B));
  }

  // One side will do, and the fixed one may be a whole level.
  private void refilter(int a, int b) {
    shapes.reconsiderAll(bodies.type(a) > bodies.type(b) ? a : b);
  }

  /** Returns a gear that couples a joint whose second body is given, or -1. */
  private int gearOn(int joint, int body) {
    for (int item = joints.ofBody.first(body); item >= 0; item = joints.ofBody.next(item)) {
      int gear = item >> 1;
      if (joints.getInt(gear, JointTable.KIND) == JointTable.GEAR
          && joints.getInt(gear, JointTable.FIRST + (item & 1)) == joint) {
        return gear;
      }
    }
    return -1;
  }
}
