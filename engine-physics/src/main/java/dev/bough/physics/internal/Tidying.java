package dev.bough.physics.internal;

import java.util.Arrays;

/**
 * Now and then puts the awake bodies of a large scene in order along its longer side, and the
 * active contacts in the order of their bodies, in memory too. Left as they arise, a step spends
 * most of its time on cache misses, and threads keep taking bodies from each other.
 */
final class Tidying {
  /** It is left for later while no more than one contact in so many is out of order. */
  private static final int CONTACTS_PER_STRAY = 12;

  private final Bodies bodies;
  private final Contacts contacts;
  private final IdSet awake;
  private final Bounds bounds = new Bounds();
  private final IntList keys = new IntList();
  private final IntList counts = new IntList();
  private final IntList sorted = new IntList();
  private final Table rows = new Table(Contacts.INTS, Contacts.FLOATS);

  Tidying(Bodies bodies, Contacts contacts, IdSet awake) {
    this.bodies = bodies;
    this.contacts = contacts;
    this.awake = awake;
  }

  void tidy() {
    if (keyContacts() * CONTACTS_PER_STRAY < contacts.active.size()) {
      return;
    }
    // Bodies that rarely touch are better left in the order of their rows.
    if (contacts.active.size() > 2 * awake.size()) {
      sortBodies();
      keyContacts();
    }
    sortContacts();
  }

  private void sortBodies() {
    int count = awake.size();
    bounds.set(Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE);
    for (int i = 0; i < count; i++) {
      bounds.include(bodies.get(awake.at(i), Bodies.X), bodies.get(awake.at(i), Bodies.Y));
    }
    float width = bounds.maxX - bounds.minX;
    float height = bounds.maxY - bounds.minY;
    int axis = width >= height ? Bodies.X : Bodies.Y;
    float start = width >= height ? bounds.minX : bounds.minY;
    float scale = count * Floats.inverse(Math.max(width, height));
    keys.resize(count);
    for (int i = 0; i < count; i++) {
      keys.ints[i] = Math.min(count - 1, (int) (scale * (bodies.get(awake.at(i), axis) - start)));
    }
    sort(awake, count);
    awake.reorder(sorted);
  }

  /** Keys each active contact by its later body, and returns how many are out of that order. */
  private int keyContacts() {
    IdSet active = contacts.active;
    keys.resize(active.size());
    int strays = 0;
    for (int i = 0, last = 0; i < active.size(); last = keys.at(i++)) {
      int a = awake.position(contacts.getInt(active.at(i), Contacts.BODY_A));
      int b = awake.position(contacts.getInt(active.at(i), Contacts.BODY_B));
      keys.ints[i] = 1 + Math.max(a, b);
      strays += (keys.at(i) - last) >>> 31;
    }
    return strays;
  }

  // The contacts trade places among the rows that they have, so sleeping ones are not touched.
  private void sortContacts() {
    IdSet active = contacts.active;
    int count = active.size();
    sort(active, awake.size() + 1);
    rows.resize(count);
    for (int i = 0; i < count; i++) {
      contacts.unlist(sorted.at(i));
      contacts.copyRow(sorted.at(i), rows, i);
    }
    for (int id = 0, i = 0; i < count; id++) {
      if (active.contains(id)) {
        rows.copyRow(i, contacts, id);
        contacts.list(id);
        sorted.ints[i++] = id;
      }
    }
    active.reorder(sorted);
  }

  /** Lists the members of a set by their keys, which lie below a bound. */
  private void sort(IdSet set, int bound) {
    counts.resize(bound + 1);
    int[] starts = counts.ints;
    Arrays.fill(starts, 0, bound + 1, 0);
    for (int i = 0; i < set.size(); i++) {
      starts[keys.at(i) + 1]++;
    }
    for (int key = 0; key < bound; key++) {
      starts[key + 1] += starts[key];
    }
    sorted.resize(set.size());
    for (int i = 0; i < set.size(); i++) {
      sorted.ints[starts[keys.at(i)]++] = set.at(i);
    }
  }
}
