package dev.bough.physics.internal;

import static dev.bough.physics.internal.Contacts.BODY_A;
import static dev.bough.physics.internal.Contacts.BODY_B;
import static dev.bough.physics.internal.Contacts.SENSOR;
import static dev.bough.physics.internal.Contacts.SHAPE_A;
import static dev.bough.physics.internal.Contacts.SHAPE_B;
import static dev.bough.physics.internal.Contacts.TOUCHING;

import dev.bough.core.internal.Crew;

/**
 * Takes contacts through their life: starting and ceasing to push, being reported, sleeping and
 * ending. Colliders made of many shapes are reported as one, from their first touch to their last.
 */
final class ContactLife implements Crew.Loop {
  // For each active contact the narrow phase finds its colour, which is -1 if it does not push, or:
  private static final int NEEDS_CARE = -2;

  private static final int CONTACTS_A_BATCH = 256;

  /** The contacts for the solver in this step, each followed by its colour. */
  final IntList pushing = new IntList();

  private final Bodies bodies;
  private final Shapes shapes;
  private final Contacts contacts;
  private final Islands islands;
  private final Observer observer;
  private final NarrowPhase[] narrowPhases = new NarrowPhase[Crew.MAX_THREADS];
  private final IntList findings = new IntList();
  private final IntList doubtful = new IntList();
  private final IntList special = new IntList();
  private final Touch touch = new Touch();
  private float dt;

  ContactLife(Bodies bodies, Shapes shapes, Contacts contacts, Islands islands, Observer observer) {
    this.bodies = bodies;
    this.shapes = shapes;
    this.contacts = contacts;
    this.islands = islands;
    this.observer = observer;
  }

  /** Updates the active contacts, wakes what they reach, and lists those that push. */
  void collide(Workers workers, float dt) {
    this.dt = dt;
    int count = contacts.active.size();
    findings.resize(count);
    doubtful.resize(count);
    workers.run(this, 0, count, 128);
    pushing.resize(2 * count);
    special.clear();
    int pushers = 0;
    for (int i = 0; i < count; i++) {
      int finding = findings.ints[i];
      pushing.ints[pushers] = contacts.active.at(i);
      pushing.ints[pushers + 1] = finding;
      pushers += 2 * (~finding >>> 31);
      if (finding == NEEDS_CARE) {
        special.add(contacts.active.at(i));
      }
    }
    pushing.resize(pushers);
    for (int i = 0; i < special.size(); i++) {
      startOrStopPushing(special.at(i));
    }
    // Contacts that woke just now still have the right points, since neither body has moved.
    for (int i = count; i < contacts.active.size(); i++) {
      special.add(contacts.active.at(i));
    }
    for (int i = 0; i < special.size(); i++) {
      int contact = special.at(i);
      if (contacts.pushes(contact) && hasAwake(contact, Bodies.DYNAMIC)) {
        pushing.add(contact);
        pushing.add(contacts.getInt(contact, Contacts.COLOUR));
      } else if (!hasAwake(contact, Bodies.KINEMATIC)) {
        contacts.active.remove(contact);
      }
    }
  }

  @Override
  public void run(int from, int to, int thread) {
    if (narrowPhases[thread] == null) {
      narrowPhases[thread] = new NarrowPhase(bodies, shapes, contacts);
    }
    for (int first = from; first < to; first += CONTACTS_A_BATCH) {
      int end = spendLeeway(first, Math.min(to, first + CONTACTS_A_BATCH));
      for (int i = first; i < end; i++) {
        findings.ints[doubtful.at(i)] =
            examine(contacts.active.at(doubtful.at(i)), narrowPhases[thread]);
      }
    }
  }

  // Most contacts need no more than this loop, which has no branch to mispredict. It lists the
  // others from the same position on, and returns where that list ends.
  private int spendLeeway(int from, int to) {
    int[] ints = contacts.ints;
    int end = from;
    for (int i = from; i < to; i++) {
      int contact = contacts.active.at(i);
      float leeway = contacts.leewayLeft(contact);
      contacts.setLeeway(contact, leeway);
      int steady = -(ints[contact * Contacts.INTS + Contacts.FLAGS] & Contacts.STEADY);
      findings.ints[i] = ints[contact * Contacts.INTS + Contacts.COLOUR];
      doubtful.ints[end] = i;
      end += (~steady | Float.floatToRawIntBits(leeway - Float.MIN_NORMAL)) >>> 31;
    }
    return end;
  }

  private int examine(int contact, NarrowPhase narrowPhase) {
    boolean near = narrowPhase.update(contact, dt) > 0;
    int flags = contacts.ints[contact * Contacts.INTS + Contacts.FLAGS];
    int state = flags & (SENSOR | TOUCHING | Contacts.PARTED);
    boolean steady =
        near == contacts.pushes(contact)
            && state == (near ? TOUCHING : 0)
            && hasAwake(contact, Bodies.DYNAMIC);
    contacts.flag(contact, Contacts.STEADY, steady);
    return steady ? contacts.getInt(contact, Contacts.COLOUR) : NEEDS_CARE;
  }

  /**
   * After the solver: reports beginnings, then ends, so that rolling along a chain is one touch.
   */
  void report() {
    for (int i = 0; i < special.size(); i++) {
      int contact = special.at(i);
      if (!contacts.has(contact, TOUCHING) && touches(contact)) {
        begin(contact);
      }
    }
    for (int i = 0; i < special.size(); i++) {
      int contact = special.at(i);
      contacts.flag(contact, Contacts.CROSSED, false);
      if (contacts.has(contact, Contacts.PARTED)) {
        remove(contact);
      } else if (contacts.getInt(contact, Contacts.POINTS) == 0
          || (contacts.has(contact, SENSOR) && !touches(contact))) {
        end(contact);
      }
    }
  }

  /** Ends a contact at once, and wakes whatever it held up. */
  void remove(int contact) {
    if (contacts.pushes(contact)) {
      stopPushing(contact);
      islands.wake(contacts.getInt(contact, BODY_A));
      islands.wake(contacts.getInt(contact, BODY_B));
    }
    end(contact);
    contacts.remove(contact);
  }

  /** Returns whether either body is awake and of at least some type. */
  private boolean hasAwake(int contact, int type) {
    int a = contacts.ints[contact * Contacts.INTS + BODY_A];
    int b = contacts.ints[contact * Contacts.INTS + BODY_B];
    return (islands.awake.contains(a) && bodies.type(a) >= type)
        || (islands.awake.contains(b) && bodies.type(b) >= type);
  }

  private void startOrStopPushing(int contact) {
    boolean pushes =
        contacts.getInt(contact, Contacts.POINTS) > 0 && !contacts.has(contact, SENSOR);
    if (pushes && !contacts.pushes(contact)) {
      contacts.colour(contact);
      islands.link(contacts.getInt(contact, BODY_A), contacts.getInt(contact, BODY_B));
    } else if (!pushes && contacts.pushes(contact)) {
      stopPushing(contact);
    }
  }

  private void stopPushing(int contact) {
    contacts.uncolour(contact);
    islands.unlink(contacts.getInt(contact, BODY_A), contacts.getInt(contact, BODY_B));
  }

  private boolean touches(int contact) {
    int points = contacts.getInt(contact, Contacts.POINTS);
    if (contacts.has(contact, SENSOR)) {
      return contacts.has(contact, Contacts.CROSSED)
          || (points > 0 && contacts.gap(contact, points) < 0);
    }
    return points > 0
        && (contacts.gap(contact, points) < Tolerances.SLOP
            || contacts.get(contact, Contacts.TOTAL) > 0);
  }

  private void begin(int contact) {
    if (!collidersTouch(contact)) {
      int body = contacts.getInt(contact, BODY_A);
      touch.colliderA = shapes.collider(contacts.getInt(contact, SHAPE_A));
      touch.colliderB = shapes.collider(contacts.getInt(contact, SHAPE_B));
      touch.sensors = contacts.sensors(contact);
      touch.pointCount = touch.sensors != 0 ? 0 : contacts.getInt(contact, Contacts.POINTS);
      for (int i = 0; i < 2 * touch.pointCount; i++) {
        float offset = contacts.get(contact, Contacts.X + i / 2 * Contacts.POINT + i % 2);
        touch.points[i] = bodies.get(body, Bodies.X + i % 2) + offset;
      }
      touch.normalX = contacts.get(contact, Contacts.NORMAL_X);
      touch.normalY = contacts.get(contact, Contacts.NORMAL_Y);
      touch.speed = Floats.positive(contacts.get(contact, Contacts.APPROACH));
      touch.impulse = contacts.get(contact, Contacts.TOTAL);
      observer.began(touch);
    }
    contacts.flag(contact, TOUCHING, true);
  }

  private void end(int contact) {
    if (contacts.has(contact, TOUCHING)) {
      contacts.flag(contact, TOUCHING, false);
      if (!collidersTouch(contact)) {
        int a = shapes.collider(contacts.getInt(contact, SHAPE_A));
        int b = shapes.collider(contacts.getInt(contact, SHAPE_B));
        observer.ended(a, b, contacts.sensors(contact));
      }
    }
  }

  /** Returns whether any two shapes of a contact's colliders are reported as touching. */
  private boolean collidersTouch(int contact) {
    int a = shapes.collider(contacts.getInt(contact, SHAPE_A));
    int b = shapes.collider(contacts.getInt(contact, SHAPE_B));
    if (shapes.firstOfCollider(a) == a && shapes.firstOfCollider(b) == b) {
      return false;
    }
    // Search from the side that moves: the other may be a whole level.
    int from = shapes.bodyType(a) > shapes.bodyType(b) ? a : b;
    for (int shape = shapes.firstOfCollider(from);
        shape >= 0;
        shape = shapes.nextOfCollider(shape)) {
      for (int item = contacts.ofShape.first(shape);
          item >= 0;
          item = contacts.ofShape.next(item)) {
        if (contacts.has(item >> 1, TOUCHING)
            && shapes.collider(contacts.otherShape(item)) == a + b - from) {
          return true;
        }
      }
    }
    return false;
  }
}
