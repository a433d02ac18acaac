package dev.bough.physics.internal;

import static dev.bough.physics.internal.JointTable.HOLD;

import java.util.Arrays;

/**
 * Says what each kind of joint is made of, in terms of {@link JointPins} and {@link JointRows}.
 *
 * <p>jbox2d's joints are not used: they keep their impulses private, so their state could be
 * neither hashed nor copied, they need a position solver that sub-stepping does without, and its
 * rope, weld and wheel give wrong answers.
 */
final class JointSolver {
  /** The stiffness of rigid parts, as a share of the sub-step rate. */
  private static final float STIFFNESS = 0.25f;

  private static final float DAMPING_RATIO = 2;
  private static final int STRETCHES = 4;
  private static final int LEAST_STRETCH = 64;

  private final JointTable joints;
  private final Motion motion;
  private final JointFrame frame;
  private final JointRows rows;
  private final JointPins pins;
  private final Softness stiff = new Softness();
  private final Softness spring = new Softness();
  private final IntList withRows = new IntList();
  private float h;

  JointSolver(Bodies bodies, JointTable joints, Motion motion) {
    this.joints = joints;
    this.motion = motion;
    frame = new JointFrame(bodies, joints);
    rows = new JointRows(joints, motion);
    pins = new JointPins(joints, motion);
  }

  void begin(float h, float carry) {
    this.h = h;
    stiff.set(STIFFNESS / h, DAMPING_RATIO, h);
    rows.clear(carry);
    pins.clear(carry);
    withRows.clear();
    // Neighbours in a chain wait for each other, so many joints are taken from several stretches of
    // the list in turn, which the processor can overlap.
    int count = joints.active.size();
    int stretch = Math.max(LEAST_STRETCH, (count + STRETCHES - 1) / STRETCHES);
    for (int first = 0; first < stretch && first < count; first++) {
      for (int i = first; i < count; i += stretch) {
        add(joints.active.at(i));
      }
    }
  }

  private void add(int joint) {
    int before = rows.size();
    frame.load(joint, motion);
    addPin(joint);
    addRows(joint);
    if (rows.size() > before) {
      withRows.add(joint);
    }
  }

  /** Before the bodies move. */
  void push() {
    rows.solve(false);
    pins.push();
  }

  /** After the bodies move: brings the joints up to date with them, and solves without springs. */
  void relax() {
    rows.rewind();
    for (int i = 0; i < withRows.size(); i++) {
      frame.load(withRows.at(i), motion);
      addRows(withRows.at(i));
    }
    pins.follow();
    rows.solve(true);
    pins.relax();
  }

  /** Keeps the impulses for the next step, and lists the joints that were loaded past breaking. */
  void finish(IntList broken) {
    for (int i = 0; i < joints.active.size(); i++) {
      int j = joints.active.at(i) * JointTable.FLOATS;
      Arrays.fill(joints.floats, j + JointTable.FORCE_X, j + JointTable.FLOATS, 0);
    }
    rows.finish(h);
    pins.finish(h);
    boolean anyRanAway = false;
    for (int i = 0; i < joints.active.size(); i++) {
      int joint = joints.active.at(i);
      float force = Floats.length(get(joint, JointTable.FORCE_X), get(joint, JointTable.FORCE_Y));
      if (force > get(joint, JointTable.BREAKING_FORCE)
          || Math.abs(get(joint, JointTable.TORQUE)) > get(joint, JointTable.BREAKING_TORQUE)) {
        broken.add(joint);
      }
      if (ranAway(joint, JointTable.BODY_A) || ranAway(joint, JointTable.BODY_B)) {
        int j = joint * JointTable.FLOATS;
        Arrays.fill(joints.floats, j + HOLD, j + JointTable.FLOATS, 0);
        anyRanAway = true;
      }
    }
    if (anyRanAway) {
      motion.restrain();
    }
  }

  /** The impulses of such a step are no start for the next. */
  private boolean ranAway(int joint, int side) {
    return motion.ranAway(motion.slot(joints.getInt(joint, side), 0));
  }

  private void addPin(int joint) {
    int kind = joints.getInt(joint, JointTable.KIND);
    if (kind == JointTable.REVOLUTE || kind == JointTable.WELD) {
      pins.add(joint, frame, stiff, JointPins.RIGID);
    } else if (kind == JointTable.MOUSE) {
      pins.add(joint, frame, spring(joint), h * get(joint, JointTable.MOTOR_FORCE));
    }
  }

  private void addRows(int joint) {
    int kind = joints.getInt(joint, JointTable.KIND);
    boolean free = kind == JointTable.PULLEY || kind == JointTable.GEAR || kind == JointTable.MOUSE;
    boolean rigid = free || !describeSettings(joint);
    switch (kind) {
      case JointTable.WELD -> {
        if (rigid) {
          holdAngle(joint);
        }
      }
      case JointTable.PRISMATIC, JointTable.WHEEL -> {
        if (kind == JointTable.PRISMATIC) {
          holdAngle(joint);
        }
        frame.sliding(true);
        rows.add(joint, HOLD, frame).hold(frame.value, stiff);
      }
      case JointTable.DISTANCE -> {
        if (rigid) {
          frame.main();
          rows.add(joint, HOLD, frame).hold(frame.value - get(joint, JointTable.REST), stiff);
        }
      }
      case JointTable.PULLEY, JointTable.GEAR -> describeCoupling(joint, kind == JointTable.PULLEY);
      default -> {}
    }
  }

  /** Adds a joint's motor, spring and limits, and returns whether it has any. */
  private boolean describeSettings(int joint) {
    boolean motor = get(joint, JointTable.MOTOR_FORCE) > 0;
    boolean sprung = get(joint, JointTable.HERTZ) > 0;
    boolean limited = joints.has(joint, JointTable.LIMITED);
    if (motor) {
      frame.driven();
      rows.add(joint, JointTable.MOTOR, frame)
          .drive(get(joint, JointTable.MOTOR_SPEED), h * get(joint, JointTable.MOTOR_FORCE));
    }
    if (sprung || limited) {
      frame.main();
    }
    if (sprung) {
      rows.add(joint, JointTable.SPRING, frame)
          .spring(frame.value - get(joint, JointTable.REST), spring(joint));
    }
    if (limited) {
      float lower = get(joint, JointTable.LOWER);
      if (lower > 0 || joints.getInt(joint, JointTable.KIND) != JointTable.DISTANCE) {
        rows.add(joint, JointTable.LOWER_STOP, frame).stop(frame.value - lower, 1, stiff, h);
      }
      rows.add(joint, JointTable.UPPER_STOP, frame)
          .stop(frame.value - get(joint, JointTable.UPPER), -1, stiff, h);
    }
    return motor || sprung || limited;
  }

  private void holdAngle(int joint) {
    frame.turning();
    rows.add(joint, JointTable.HOLD_ANGLE, frame).hold(frame.value, stiff);
  }

  // The first length, angle or travel plus the ratio times the second stays the same. A pulley's
  // rope may also go slack.
  private void describeCoupling(int joint, boolean pulley) {
    float error = -get(joint, JointTable.REST);
    for (int half = 0; half < 2; half++) {
      frame.load(pulley ? joint : joints.getInt(joint, JointTable.FIRST + half), motion);
      if (pulley) {
        frame.hanging(half == 0);
      } else {
        frame.main();
      }
      if (half == 0) {
        rows.add(joint, HOLD, frame);
      } else {
        frame.scale(get(joint, JointTable.RATIO));
        rows.couple(joint, HOLD, frame);
      }
      error += frame.value;
    }
    if (pulley) {
      rows.stop(error, -1, stiff, h);
    } else {
      rows.hold(error, stiff);
    }
  }

  private Softness spring(int joint) {
    spring.set(get(joint, JointTable.HERTZ), get(joint, JointTable.DAMPING_RATIO), h);
    return spring;
  }

  private float get(int joint, int column) {
    return joints.floats[joint * JointTable.FLOATS + column];
  }
}
