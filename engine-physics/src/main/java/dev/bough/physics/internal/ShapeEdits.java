package dev.bough.physics.internal;

/** Adds, changes and removes shapes between steps, keeping contacts and the broad phase in line. */
public final class ShapeEdits {
  private final Shapes shapes;
  private final Contacts contacts;
  private final Islands islands;
  private final BroadPhase broadPhase;
  private final ContactLife contactLife;
  private final Masses masses;

  ShapeEdits(
      Bodies bodies,
      Shapes shapes,
      Contacts contacts,
      Islands islands,
      BroadPhase broadPhase,
      ContactLife contactLife) {
    this.shapes = shapes;
    this.contacts = contacts;
    this.islands = islands;
    this.broadPhase = broadPhase;
    this.contactLife = contactLife;
    masses = new Masses(bodies, shapes);
  }

  /** Adds a piece to the collider made last, or with a collider of -1 starts a new one. */
  public int add(int body, int collider, Piece piece) {
    int shape = shapes.add(body, collider, piece);
    shapes.define(shape, piece);
    masses.measure(shape, piece);
    broadPhase.add(shape);
    return shape;
  }

  /** Gives a shape a new size or place in its body. Its contacts go on. */
  public void reshape(int shape, Piece piece) {
    shapes.define(shape, piece);
    masses.measure(shape, piece);
    broadPhase.refit(shape);
    reconsider(shape);
  }

  /** Brings a shape's contacts in line with its material and filter. */
  public void reconsider(int shape) {
    broadPhase.touch(shape);
    for (int item = contacts.ofShape.first(shape); item >= 0; ) {
      int contact = item >> 1;
      int other = contacts.otherShape(item);
      item = contacts.ofShape.next(item);
      if (broadPhase.mayMeet(shape, other)
          && contacts.sensors(contact) == contacts.sensorsNow(contact)) {
        contacts.mixMaterials(contact);
        contacts.activate(contact);
        if (contacts.pushes(contact)) {
          islands.wake(shapes.body(other));
        }
      } else {
        contactLife.remove(contact);
      }
    }
  }

  public void removeCollider(int collider) {
    // All contacts first: ending one looks at the collider's other shapes.
    for (int s = shapes.firstOfCollider(collider); s >= 0; s = shapes.nextOfCollider(s)) {
      withdrawShape(s);
    }
    for (int s = shapes.firstOfCollider(collider); s >= 0; ) {
      int next = shapes.nextOfCollider(s);
      shapes.remove(s);
      s = next;
    }
  }

  /** Works out a body's mass after its shapes changed, scaled to a total if that is above 0. */
  public void weigh(int body, float total) {
    if (masses.weigh(body, total)) {
      islands.activateContacts(body);
    }
    islands.wake(body);
  }

  void removeAll(int body) {
    for (int s = shapes.ofBody.first(body); s >= 0; s = shapes.ofBody.first(body)) {
      removeCollider(shapes.collider(s));
    }
  }

  void reconsiderAll(int body) {
    for (int s = shapes.ofBody.first(body); s >= 0; s = shapes.ofBody.next(s)) {
      reconsider(s);
    }
  }

  /** Notes that a body was put somewhere else. */
  void moved(int body) {
    broadPhase.follow(body);
    islands.wake(body);
    islands.wakeNeighbours(body);
    islands.activateContacts(body);
  }

  /** Takes a body's shapes out of the broad phase, ending their contacts. */
  void withdraw(int body) {
    for (int s = shapes.ofBody.first(body); s >= 0; s = shapes.ofBody.next(s)) {
      withdrawShape(s);
    }
  }

  void restore(int body) {
    for (int s = shapes.ofBody.first(body); s >= 0; s = shapes.ofBody.next(s)) {
      broadPhase.add(s);
    }
  }

  private void withdrawShape(int shape) {
    for (int item = contacts.ofShape.first(shape);
        item >= 0;
        item = contacts.ofShape.first(shape)) {
      contactLife.remove(item >> 1);
    }
    broadPhase.remove(shape);
  }
}
