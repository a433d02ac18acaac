package dev.bough.physics.internal;

import dev.bough.core.math.Trig;

/** Adds, changes and removes bodies between steps, waking whatever an edit concerns. */
public final class BodyEdits {
  private final Bodies bodies;
  private final Islands islands;
  private final ShapeEdits shapes;
  private final JointEdits joints;
  private final IdSet followers;

  BodyEdits(Memory memory, Bodies bodies, Islands islands, ShapeEdits shapes, JointEdits joints) {
    this.bodies = bodies;
    this.islands = islands;
    this.shapes = shapes;
    this.joints = joints;
    followers = new IdSet(memory);
  }

  /** Adds a body with no shapes. {@link ShapeEdits#weigh} must follow, after any shapes. */
  public int add(int type, float x, float y, float angle) {
    int body = bodies.allocate();
    bodies.setInt(body, Bodies.TYPE, type);
    bodies.set(body, Bodies.GRAVITY_SCALE, 1);
    bodies.place(body, x, y, angle);
    islands.add(body);
    return body;
  }

  public void remove(int body) {
    joints.removeAll(body);
    shapes.removeAll(body);
    islands.remove(body);
    followers.remove(body);
    bodies.free(body);
  }

  /** Changes a body's type. Its contacts end and begin anew, and it has to be weighed again. */
  public void setType(int body, int type) {
    if (type != bodies.type(body)) {
      joints.unlinkAll(body);
      shapes.withdraw(body);
      islands.remove(body);
      bodies.setInt(body, Bodies.TYPE, type);
      islands.add(body);
      shapes.restore(body);
      joints.linkAll(body);
      stopFollowing(body);
      if (type == Bodies.FIXED) {
        setSpeeds(body, 0, 0, 0);
      }
    }
  }

  /** Puts a body's origin somewhere else, with no motion on the way. */
  public void teleport(int body, float x, float y, float angle) {
    if (followers.contains(body)) {
      stopFollowing(body);
      setSpeeds(body, 0, 0, 0);
    }
    bodies.place(body, x, y, angle);
    shapes.moved(body);
  }

  /** Has a kinematic body travel to a pose in the next step, pushing what is in its way. */
  public void follow(int body, float x, float y, float angle, float dt) {
    float vx = (x - bodies.originX(body)) / dt;
    float vy = (y - bodies.originY(body)) / dt;
    if (Math.abs(vx) > Tolerances.MAX_SPEED || Math.abs(vy) > Tolerances.MAX_SPEED) {
      teleport(body, x, y, angle);
    } else {
      setVelocity(body, vx, vy, Trig.wrap(angle - bodies.get(body, Bodies.ANGLE)) / dt);
      bodies.flag(body, Bodies.FOLLOWING, true);
      followers.add(body);
    }
  }

  /** Returns whether a body's velocity only serves to take it to its Transform. */
  public boolean isFollowing(int body) {
    return followers.contains(body);
  }

  public void setVelocity(int body, float vx, float vy, float spin) {
    if (bodies.type(body) != Bodies.FIXED) {
      stopFollowing(body);
      setSpeeds(body, vx, vy, spin);
      if (vx != 0 || vy != 0 || spin != 0) {
        islands.wake(body);
        if (bodies.type(body) == Bodies.KINEMATIC) {
          islands.wakeNeighbours(body);
        }
      }
    }
  }

  /** Adds a force through the centre of mass and a torque, for the next step. */
  public void addForce(int body, float x, float y, float torque) {
    if (bodies.type(body) == Bodies.DYNAMIC && (x != 0 || y != 0 || torque != 0)) {
      islands.wake(body);
      accumulate(body, Bodies.FORCE_X, x);
      accumulate(body, Bodies.FORCE_Y, y);
      accumulate(body, Bodies.TORQUE, torque);
    }
  }

  public void addImpulse(int body, float x, float y, float angular) {
    if (bodies.type(body) == Bodies.DYNAMIC) {
      setVelocity(
          body,
          bodies.get(body, Bodies.VX) + bodies.get(body, Bodies.INVERSE_MASS) * x,
          bodies.get(body, Bodies.VY) + bodies.get(body, Bodies.INVERSE_MASS) * y,
          bodies.get(body, Bodies.SPIN) + bodies.get(body, Bodies.INVERSE_INERTIA) * angular);
    }
  }

  public void wake(int body) {
    islands.wake(body);
  }

  /** Stops the kinematic bodies that followed their Transform last time and have no new target. */
  void stopIdleFollowers() {
    for (int i = followers.size() - 1; i >= 0; i--) {
      int body = followers.at(i);
      if (!bodies.has(body, Bodies.FOLLOWING)) {
        followers.remove(body);
        setSpeeds(body, 0, 0, 0);
      }
      bodies.flag(body, Bodies.FOLLOWING, false);
    }
  }

  private void stopFollowing(int body) {
    followers.remove(body);
    bodies.flag(body, Bodies.FOLLOWING, false);
  }

  private void setSpeeds(int body, float vx, float vy, float spin) {
    bodies.set(body, Bodies.VX, Motion.held(vx));
    bodies.set(body, Bodies.VY, Motion.held(vy));
    bodies.set(body, Bodies.SPIN, bodies.has(body, Bodies.FIXED_ROTATION) ? 0 : Motion.held(spin));
  }

  private void accumulate(int body, int column, float amount) {
    float sum = bodies.get(body, column) + amount;
    bodies.set(body, column, Floats.clamp(sum, -Float.MAX_VALUE, Float.MAX_VALUE));
  }
}
