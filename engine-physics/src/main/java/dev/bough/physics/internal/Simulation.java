package dev.bough.physics.internal;

/** One world of bodies: its tables, the ways to edit and search them, and the step. */
public final class Simulation {
  /** With fewer awake bodies and contacts than this, all of them stay in the cache. */
  private static final int WORTH_TIDYING = 3000;

  private static final int TIDYING_INTERVAL = 32;

  private static final int STEPS = 0;
  private static final int GRAVITY_X = 0;
  private static final int GRAVITY_Y = 1;
  private static final int LAST_DT = 2;

  public final Memory memory = new Memory();
  public final Workers workers = new Workers();
  public final Bodies bodies = memory.keep(new Bodies());
  public final Shapes shapes = memory.keep(new Shapes(memory, bodies));
  public final JointTable joints = memory.keep(new JointTable(memory));

  final Contacts contacts = memory.keep(new Contacts(memory, bodies, shapes));
  final Islands islands = new Islands(memory, bodies, shapes, contacts, joints);
  final BroadPhase broadPhase = new BroadPhase(memory, bodies, shapes, contacts, joints);
  final ContactLife contactLife;

  public final ShapeEdits shapeEdits;
  public final JointEdits jointEdits;
  public final BodyEdits bodyEdits;
  public final Search search = new Search(shapes, broadPhase);

  private final Table scalars = memory.table(1, 3);
  private final Solver solver = new Solver(bodies, contacts, joints, islands.awake, workers);
  private final Settling settling =
      new Settling(bodies, shapes, contacts, islands, broadPhase, solver.motion);
  private final Tidying tidying = new Tidying(bodies, contacts, islands.awake);
  private final IntList broken = new IntList();
  private final Observer observer;

  public Simulation(Observer observer) {
    this.observer = observer;
    contactLife = new ContactLife(bodies, shapes, contacts, islands, observer);
    shapeEdits = new ShapeEdits(bodies, shapes, contacts, islands, broadPhase, contactLife);
    jointEdits = new JointEdits(bodies, joints, islands, shapeEdits, observer);
    bodyEdits = new BodyEdits(memory, bodies, islands, shapeEdits, jointEdits);
    scalars.allocate();
    bodyEdits.add(Bodies.FIXED, 0, 0, 0);
  }

  public float gravityX() {
    return scalars.get(0, GRAVITY_X);
  }

  public float gravityY() {
    return scalars.get(0, GRAVITY_Y);
  }

  public void setGravity(float x, float y) {
    scalars.set(0, GRAVITY_X, x);
    scalars.set(0, GRAVITY_Y, y);
  }

  public boolean isAwake(int body) {
    return islands.awake.contains(body);
  }

  public int awakeCount() {
    return islands.awake.size();
  }

  /** Returns how many pairs of shapes the next step will look at, as far as is known. */
  public int activeContactCount() {
    return contacts.active.size();
  }

  public void step(float dt) {
    bodyEdits.stopIdleFollowers();
    broadPhase.pair();
    int load = islands.awake.size() + contacts.active.size();
    if (load == 0) {
      return;
    }
    int step = scalars.ints[STEPS]++;
    if (load >= WORTH_TIDYING && step % TIDYING_INTERVAL == 0) {
      tidying.tidy();
    }
    workers.begin(load);
    try {
      advance(dt);
    } finally {
      workers.end();
    }
    observer.moved(islands.awake);
    islands.sleep(settling.resting, step);
    jointEdits.breakAll(broken);
  }

  private void advance(float dt) {
    contactLife.collide(workers, dt);
    broken.clear();
    solver.solve(contactLife.pushing, dt, scalars.get(0, LAST_DT), gravityX(), gravityY(), broken);
    contactLife.report();
    settling.settle(workers, dt, gravityX(), gravityY());
    scalars.set(0, LAST_DT, dt);
  }
}
