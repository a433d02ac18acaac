package dev.bough.physics.internal;

import static dev.bough.physics.internal.Bodies.MOVED_X;
import static dev.bough.physics.internal.Bodies.MOVED_Y;

import dev.bough.core.internal.Crew;

/** The end of a step: moves the awake bodies, sweeps the fast ones and finds those at rest. */
final class Settling implements Crew.Loop {
  private static final int RESTS = 1;
  private static final int LEFT_ITS_BOX = 2;
  private static final int FAST = 4;
  private static final int CARRIES = 8;
  private static final int FAST_BULLET = 16;

  private static final int BODIES_A_BATCH = 64;

  /** The bodies that could sleep. */
  final IntList resting = new IntList();

  private final Bodies bodies;
  private final Islands islands;
  private final BroadPhase broadPhase;
  private final Motion motion;
  private final Sweeper sweeper;
  private final Bounds[] scratch = new Bounds[Crew.MAX_THREADS];
  private final IntList findings = new IntList();
  private final IntList notable = new IntList();
  private final IntList chosen = new IntList();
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
    dropEmptyFindings();
    select(CARRIES, chosen);
    for (int i = 0; i < chosen.size(); i++) {
      broadPhase.follow(chosen.at(i));
      islands.wakeNeighbours(chosen.at(i));
    }
    select(FAST, chosen);
    sweepChosen();
    select(LEFT_ITS_BOX, chosen);
    for (int i = 0; i < chosen.size(); i++) {
      broadPhase.follow(chosen.at(i));
    }
    // Bullets go last, when everything that they might hit is in place.
    select(FAST_BULLET, chosen);
    sweepChosen();
    select(RESTS, resting);
  }

  /** Keeps only the findings that are not empty, and lists their bodies in step with them. */
  private void dropEmptyFindings() {
    notable.resize(findings.size());
    int size = 0;
    for (int i = 0; i < findings.size(); i++) {
      int finding = findings.ints[i];
      findings.ints[size] = finding;
      notable.ints[size] = islands.awake.at(i);
      size += -finding >>> 31;
    }
    notable.resize(size);
  }

  /** Lists the bodies with a finding, which has a single bit, without a branch to mispredict. */
  private void select(int finding, IntList out) {
    out.resize(notable.size());
    int size = 0;
    for (int i = 0; i < notable.size(); i++) {
      out.ints[size] = notable.ints[i];
      size += -(findings.ints[i] & finding) >>> 31;
    }
    out.resize(size);
  }

  private void sweepChosen() {
    for (int i = 0; i < chosen.size(); i++) {
      if (sweep(chosen.at(i))) {
        broadPhase.follow(chosen.at(i));
      }
    }
  }

  @Override
  public void run(int from, int to, int thread) {
    if (scratch[thread] == null) {
      scratch[thread] = new Bounds();
    }
    // Short loops, one after another, let the processor work on several bodies at once.
    for (int first = from; first < to; first += BODIES_A_BATCH) {
      int end = Math.min(to, first + BODIES_A_BATCH);
      motion.store(first, end);
      turn(first, end);
      examine(first, end, scratch[thread]);
    }
  }

  private void turn(int from, int to) {
    for (int i = from; i < to; i++) {
      bodies.face(islands.awake.at(i));
    }
  }

  private void examine(int from, int to, Bounds bounds) {
    for (int i = from; i < to; i++) {
      int body = islands.awake.at(i);
      findings.ints[i] =
          bodies.type(body) == Bodies.DYNAMIC ? examine(body, bounds) : examineKinematic(body);
    }
  }

  private int examine(int body, Bounds bounds) {
    float[] f = bodies.floats;
    int b = body * Bodies.FLOATS;
    float turn = Math.abs(f[b + Bodies.TURNED]);
    float swing = turn * f[b + Bodies.REACH];
    float travel = Floats.length(f[b + MOVED_X], f[b + MOVED_Y]) + swing;
    // Rest goes by motion, since a wedged body can keep a velocity that takes it nowhere. A ball
    // that spins on the spot is not at rest, though its outline stays where it is.
    float stir = travel + turn * 2 * f[b + Bodies.SAFE_TRAVEL];
    int finding = 0;
    if (stir > dt * Tolerances.SLEEP_SPEED || bodies.has(body, Bodies.SLEEPLESS)) {
      f[b + Bodies.REST_TIME] = 0;
    } else {
      f[b + Bodies.REST_TIME] += dt;
      finding |= f[b + Bodies.REST_TIME] >= Tolerances.SLEEP_DELAY ? RESTS : 0;
    }
    if (!bodies.staysInRoom(body, swing) && !broadPhase.measureRoom(body, bounds)) {
      finding |= LEFT_ITS_BOX;
    }
    // A body that stayed in its loose boxes can only have met the walls that it has contacts with.
    int hazards =
        (finding & LEFT_ITS_BOX)
            | bodies.getInt(body, Bodies.WALLS)
            | (broadPhase.forest.isEmpty(Bodies.KINEMATIC) && swing < Tolerances.MARGIN ? 0 : 1);
    if (bodies.has(body, Bodies.BULLET) || bodies.has(body, Bodies.CRUSHED)) {
      boolean fast = travel > f[b + Bodies.SAFE_TRAVEL] || bodies.has(body, Bodies.CRUSHED);
      bodies.flag(body, Bodies.CRUSHED, false);
      return finding | (!fast ? 0 : bodies.has(body, Bodies.BULLET) ? FAST_BULLET : FAST);
    }
    int fast = Float.floatToRawIntBits(f[b + Bodies.SAFE_TRAVEL] - travel);
    return finding | (FAST * ((fast & -hazards) >>> 31));
  }

  private int examineKinematic(int body) {
    boolean moves =
        bodies.get(body, Bodies.VX) != 0
            || bodies.get(body, Bodies.VY) != 0
            || bodies.get(body, Bodies.SPIN) != 0;
    return moves ? CARRIES : RESTS;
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
