package dev.bough.physics.internal;

import static dev.bough.physics.internal.Bodies.MOVED_X;
import static dev.bough.physics.internal.Bodies.MOVED_Y;

/** The end of a step: moves the awake bodies, sweeps the fast ones and finds those at rest. */
final class Settling implements Workers.Loop {
  private static final int RESTS = 1;
  private static final int LEFT_ITS_BOX = 2;
  private static final int FAST = 4;
  private static final int CARRIES = 8;

  /** The bodies that could sleep. */
  final IntList resting = new IntList();

  private final Bodies bodies;
  private final Shapes shapes;
  private final Islands islands;
  private final BroadPhase broadPhase;
  private final Motion motion;
  private final Sweeper sweeper;
  private final Bounds[] scratch = new Bounds[Workers.MAX_THREADS];
  private final IntList findings = new IntList();
  private final IntList bullets = new IntList();
  private float dt;
  private float gravityX;
  private float gravityY;

  Settling(
      Bodies bodies,
      Shapes shapes,
      Contacts contacts,
      Islands islands,
      BroadPhase broadPhase,
      Motion motion) {
    this.bodies = bodies;
    this.shapes = shapes;
    this.islands = islands;
    this.broadPhase = broadPhase;
    this.motion = motion;
    sweeper = new Sweeper(bodies, shapes, contacts, broadPhase);
  }

  void settle(Workers workers, float dt, float gravityX, float gravityY) {
    this.dt = dt;
    this.gravityX = gravityX;
    this.gravityY = gravityY;
    int count = islands.awake.size();
    findings.resize(count);
    workers.run(this, 0, count, 128);
    resting.clear();
    bullets.clear();
    for (int i = 0; i < count; i++) {
      if ((findings.ints[i] & CARRIES) != 0) {
        follow(islands.awake.at(i));
        islands.wakeNeighbours(islands.awake.at(i));
      }
    }
    for (int i = 0; i < count; i++) {
      int finding = findings.ints[i];
      int body = islands.awake.at(i);
      if ((finding & RESTS) != 0) {
        resting.add(body);
      }
      if ((finding & FAST) == 0) {
        if ((finding & LEFT_ITS_BOX) != 0) {
          follow(body);
        }
      } else if (bodies.has(body, Bodies.BULLET)) {
        follow(body);
        bullets.add(body);
      } else if (sweep(body) || (finding & LEFT_ITS_BOX) != 0) {
        follow(body);
      }
    }
    // Bullets go last, when everything that they might hit is in place.
    for (int i = 0; i < bullets.size(); i++) {
      if (sweep(bullets.at(i))) {
        follow(bullets.at(i));
      }
    }
  }

  @Override
  public void run(int from, int to, int thread) {
    if (scratch[thread] == null) {
      scratch[thread] = new Bounds();
    }
    for (int i = from; i < to; i++) {
      int body = islands.awake.at(i);
      motion.store(i, body);
      findings.ints[i] =
          bodies.type(body) == Bodies.DYNAMIC
              ? examine(body, scratch[thread])
              : examineKinematic(body);
    }
  }

  private int examine(int body, Bounds bounds) {
    float[] f = bodies.floats;
    int b = body * Bodies.FLOATS;
    // A ball that spins on the spot is not at rest, though its outline stays where it is.
    float radius = f[b + Bodies.REACH] + 2 * f[b + Bodies.SAFE_TRAVEL];
    float travel =
        Floats.length(f[b + MOVED_X], f[b + MOVED_Y])
            + Math.abs(f[b + Bodies.TURNED]) * f[b + Bodies.REACH];
    float speed =
        Floats.length(f[b + Bodies.VX], f[b + Bodies.VY]) + Math.abs(f[b + Bodies.SPIN]) * radius;
    int finding = travel > f[b + Bodies.SAFE_TRAVEL] || bodies.has(body, Bodies.CRUSHED) ? FAST : 0;
    bodies.flag(body, Bodies.CRUSHED, false);
    if (speed > Tolerances.SLEEP_SPEED
        || travel > 2 * dt * Tolerances.SLEEP_SPEED
        || bodies.has(body, Bodies.SLEEPLESS)) {
      f[b + Bodies.REST_TIME] = 0;
    } else {
      f[b + Bodies.REST_TIME] += dt;
      finding |= f[b + Bodies.REST_TIME] >= Tolerances.SLEEP_DELAY ? RESTS : 0;
    }
    for (int shape = shapes.ofBody.first(body); shape >= 0; shape = shapes.ofBody.next(shape)) {
      if (!broadPhase.covers(shape, bounds)) {
        return finding | LEFT_ITS_BOX;
      }
    }
    return finding;
  }

  private int examineKinematic(int body) {
    boolean moves =
        bodies.get(body, Bodies.VX) != 0
            || bodies.get(body, Bodies.VY) != 0
            || bodies.get(body, Bodies.SPIN) != 0;
    return moves ? CARRIES : RESTS;
  }

  private void follow(int body) {
    broadPhase.follow(body, bodies.get(body, MOVED_X), bodies.get(body, MOVED_Y));
  }

  /** Sweeps a body and returns whether it was stopped short. */
  private boolean sweep(int body) {
    float lost = dt * (1 - sweeper.sweep(body));
    // It must not keep the speed of a fall that it did not make, or each bounce would be higher.
    float scale = lost * bodies.get(body, Bodies.GRAVITY_SCALE);
    bodies.floats[body * Bodies.FLOATS + Bodies.VX] -= scale * gravityX;
    bodies.floats[body * Bodies.FLOATS + Bodies.VY] -= scale * gravityY;
    return lost > 0;
  }
}
