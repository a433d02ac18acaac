package dev.bough.physics.internal;

import dev.bough.core.internal.Crew;

/** Runs the sub-steps: velocities, constraints and positions, shared among threads by colour. */
final class Solver {
  private static final int MAX_SUB_STEPS = 24;
  private static final int BODIES_A_BLOCK = 512;
  private static final int CONTACTS_A_BLOCK = 64;

  final Motion motion;

  private final Workers workers;
  private final ContactRows rows;
  private final ContactSolver contacts;
  private final Rebounds rebounds;
  private final JointSolver joints;
  private final Crew.Loop load;
  private final Crew.Loop accelerate;
  private final Crew.Loop move;
  private final Crew.Loop prepare;
  private final Crew.Loop push;
  private final Crew.Loop relax;
  private final Crew.Loop finish;
  private float bounceThreshold;
  private int slots;

  Solver(
      Bodies bodies, Contacts contactTable, JointTable jointTable, IdSet awake, Workers workers) {

    this.workers = workers;
    motion = new Motion(bodies, jointTable, awake);
    rows = new ContactRows(bodies, contactTable, motion);
    contacts = new ContactSolver(rows, motion);
    rebounds = new Rebounds(rows, contactTable, motion);
    joints = new JointSolver(bodies, jointTable, motion);
    load = (from, to, thread) -> motion.load(from, to);
    accelerate = (from, to, thread) -> motion.accelerate(from, to);
    move = (from, to, thread) -> motion.move(from, to);
    prepare = (from, to, thread) -> rows.prepare(from, to);
    push = (from, to, thread) -> contacts.push(from, to);
    relax = (from, to, thread) -> contacts.relax(from, to);
    finish = (from, to, thread) -> rows.finish(from, to, bounceThreshold);
  }

  static int subSteps(float dt) {
    return Math.max(2, Math.min(MAX_SUB_STEPS, Math.round(dt * Tolerances.SUB_STEP_RATE)));
  }

  /** Solves one step, leaving its outcome in {@link #motion}. The step before took lastDt. */
  void solve(
      IntList pushing, float dt, float lastDt, float gravityX, float gravityY, IntList broken) {
    int subSteps = subSteps(dt);
    float h = dt / subSteps;
    float carry = lastDt > 0 ? h / (lastDt / subSteps(lastDt)) : 0;

    slots = motion.begin(subSteps, h, gravityX, gravityY);
    overBodies(load);
    rows.begin(pushing, carry);
    contacts.begin(h);
    overColours(prepare);
    joints.begin(h, carry);
    for (int i = 0; i < subSteps; i++) {
      overBodies(accelerate);
      joints.push();
      overColours(push);
      overBodies(move);
      joints.relax();
      overColours(relax);
    }
    // What gravity adds in a tenth of a second is not an impact, or nothing bouncy would ever rest.
    bounceThreshold = Math.max(Tolerances.SLEEP_SPEED, 0.1f * Floats.length(gravityX, gravityY));
    overColours(finish);
    rebounds.solve();
    joints.finish(broken);
  }

  private void overBodies(Crew.Loop loop) {
    workers.run(loop, 0, slots, BODIES_A_BLOCK);
  }

  private void overColours(Crew.Loop loop) {
    int[] starts = rows.starts;
    for (int colour = 0; colour < Contacts.COLOURS; colour++) {
      int size = starts[colour + 1] - starts[colour];
      if (size > 0) {
        int block = colour == Contacts.COLOURS - 1 ? size : CONTACTS_A_BLOCK;
        workers.run(loop, starts[colour], starts[colour + 1], block);
      }
    }
  }
}
