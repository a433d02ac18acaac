package dev.bough.physics.internal;

/**
 * The table of contacts: one for each pair of shapes whose loose boxes overlap. The normal points
 * from shape A to shape B, and points are offsets from body A's centre along the world's axes.
 */
public final class Contacts extends Table {
  static final int INTS = 8;
  static final int SHAPE_A = 0;
  static final int SHAPE_B = 1;
  static final int BODY_A = 2;
  static final int BODY_B = 3;
  static final int FLAGS = 4;

  /** The solver's batch, in which no dynamic body appears twice; -1 while nothing is pushed. */
  static final int COLOUR = 5;

  static final int POINTS = 6;

  /**
   * How much further the shapes may move against each other before new points are needed, as bits.
   */
  private static final int LEEWAY = 7;

  /** One bit for each shape that is a sensor. */
  static final int SENSOR = Touch.SENSOR_A | Touch.SENSOR_B;

  static final int ONE_WAY = 64;

  /** Its beginning has been reported, and its end has not. */
  static final int TOUCHING = 4;

  /** The loose boxes no longer overlap. */
  static final int PARTED = 8;

  /** A fast body crossed the sensor during the last step. */
  static final int CROSSED = 16;

  /** Both shapes are circles. */
  static final int CIRCLES = 32;

  /** While its leeway lasts, it needs no care: it goes on pushing, or not, as it does. */
  static final int STEADY = 128;

  static final int FLOATS = 16;
  static final int NORMAL_X = 0;
  static final int NORMAL_Y = 1;

  /** The first point's x, y, gap and impulse; the second's are {@link #POINT} further on. */
  static final int X = 2;

  static final int Y = 3;
  static final int GAP = 4;
  static final int IMPULSE = 5;
  static final int POINT = 4;
  static final int FRICTION_IMPULSE = 10;
  static final int FRICTION = 11;
  static final int BOUNCE = 12;
  static final int SURFACE_SPEED = 13;

  /** How fast the shapes closed in before the last step, and the impulse that they got in it. */
  static final int APPROACH = 14;

  static final int TOTAL = 15;

  /** The last colour takes whatever fits in no other, and is solved by one thread. */
  static final int COLOURS = 17;

  /** This holds on all but a sheer wall. Far more would round the solver's impulses to nothing. */
  private static final float MOST_FRICTION = 1000;

  final Lists ofShape;

  /** The contacts to look at in the next step. */
  final IdSet active;

  private final Bodies bodies;
  private final Shapes shapes;

  Contacts(Memory memory, Bodies bodies, Shapes shapes) {
    super(INTS, FLOATS);
    this.bodies = bodies;
    this.shapes = shapes;
    ofShape = new Lists(memory);
    active = new IdSet(memory);
  }

  boolean has(int contact, int flag) {
    return (ints[contact * INTS + FLAGS] & flag) != 0;
  }

  void flag(int contact, int flag, boolean on) {
    int at = contact * INTS + FLAGS;
    ints[at] = on ? ints[at] | flag : ints[at] & ~flag;
  }

  boolean pushes(int contact) {
    return ints[contact * INTS + COLOUR] >= 0;
  }

  /** Returns the smaller gap of a contact's points; below 0 the shapes overlap. */
  float gap(int contact, int points) {
    int at = contact * FLOATS + GAP;
    return Math.min(floats[at], floats[at + (points - 1) * POINT]);
  }

  /** Returns the shape at the far end of an item of {@link #ofShape}. */
  int otherShape(int item) {
    return ints[(item >> 1) * INTS + SHAPE_A + (~item & 1)];
  }

  int otherBody(int item) {
    return ints[(item >> 1) * INTS + BODY_A + (~item & 1)];
  }

  /** Returns the contact of two shapes, or -1, in the time that the first one's list takes. */
  int between(int shape, int other) {
    int item = ofShape.first(shape);
    while (item >= 0 && otherShape(item) != other) {
      item = ofShape.next(item);
    }
    return item >> 1;
  }

  /** Adds a contact, with a link of a chain as shape A and a circle as shape B. */
  int add(int first, int second) {
    boolean swap = shapes.has(second, Shapes.LINK) || shapes.getInt(first, Shapes.COUNT) == 1;
    int a = swap ? second : first;
    int b = swap ? first : second;
    int contact = allocate();
    int at = contact * INTS;
    ints[at + SHAPE_A] = a;
    ints[at + SHAPE_B] = b;
    ints[at + BODY_A] = shapes.body(a);
    ints[at + BODY_B] = shapes.body(b);
    ints[at + COLOUR] = -1;
    ints[at + FLAGS] = sensorsNow(contact);
    flag(contact, CIRCLES, shapes.getInt(a, Shapes.COUNT) == 1);
    mixMaterials(contact);
    countWalls(contact, 1);
    list(contact);
    active.add(contact);
    return contact;
  }

  /** Returns which shapes were sensors when the contact was made. */
  int sensors(int contact) {
    return getInt(contact, FLAGS) & SENSOR;
  }

  int sensorsNow(int contact) {
    return (shapes.has(getInt(contact, SHAPE_A), Shapes.SENSOR) ? Touch.SENSOR_A : 0)
        | (shapes.has(getInt(contact, SHAPE_B), Shapes.SENSOR) ? Touch.SENSOR_B : 0);
  }

  void mixMaterials(int contact) {
    int a = getInt(contact, SHAPE_A);
    int b = getInt(contact, SHAPE_B);
    float friction = shapes.get(a, Shapes.FRICTION) * shapes.get(b, Shapes.FRICTION);
    float speed = shapes.get(a, Shapes.SURFACE_SPEED) + shapes.get(b, Shapes.SURFACE_SPEED);
    set(contact, FRICTION, Math.min(MOST_FRICTION, (float) Math.sqrt(friction)));
    set(contact, BOUNCE, Math.max(shapes.get(a, Shapes.BOUNCE), shapes.get(b, Shapes.BOUNCE)));
    set(contact, SURFACE_SPEED, speed);
    boolean oneWay = shapes.has(a, Shapes.ONE_WAY) || shapes.has(b, Shapes.ONE_WAY);
    flag(contact, ONE_WAY, oneWay && !has(contact, SENSOR));
  }

  float leeway(int contact) {
    return Float.intBitsToFloat(ints[contact * INTS + LEEWAY]);
  }

  void setLeeway(int contact, float metres) {
    ints[contact * INTS + LEEWAY] = Float.floatToRawIntBits(metres);
  }

  /**
   * Returns the leeway, less the most that the surfaces moved against each other in the last step.
   */
  float leewayLeft(int contact) {
    float[] f = bodies.floats;
    int a = ints[contact * INTS + BODY_A] * Bodies.FLOATS;
    int b = ints[contact * INTS + BODY_B] * Bodies.FLOATS;
    float turning =
        Math.abs(f[a + Bodies.TURNED]) * f[a + Bodies.REACH]
            + Math.abs(f[b + Bodies.TURNED]) * f[b + Bodies.REACH];
    return leeway(contact)
        - Math.abs(f[a + Bodies.MOVED_X] - f[b + Bodies.MOVED_X])
        - Math.abs(f[a + Bodies.MOVED_Y] - f[b + Bodies.MOVED_Y])
        - 2 * turning;
  }

  /** Has a contact worked out afresh in the next step. */
  void activate(int contact) {
    setLeeway(contact, 0);
    active.add(contact);
  }

  /** Enters a contact in the lists of its shapes. */
  void list(int contact) {
    ofShape.add(getInt(contact, SHAPE_A), 2 * contact);
    ofShape.add(getInt(contact, SHAPE_B), 2 * contact + 1);
  }

  void unlist(int contact) {
    ofShape.remove(getInt(contact, SHAPE_A), 2 * contact);
    ofShape.remove(getInt(contact, SHAPE_B), 2 * contact + 1);
  }

  private void countWalls(int contact, int change) {
    for (int side = 0; side < 2; side++) {
      if (bodies.type(getInt(contact, BODY_B - side)) == Bodies.FIXED) {
        bodies.ints[getInt(contact, BODY_A + side) * Bodies.INTS + Bodies.WALLS] += change;
      }
    }
  }

  void remove(int contact) {
    countWalls(contact, -1);
    unlist(contact);
    active.remove(contact);
    free(contact);
  }

  /** Picks a colour. Contacts with walls take late ones, so that they have the last word. */
  void colour(int contact) {
    int a = getInt(contact, BODY_A);
    int b = getInt(contact, BODY_B);
    int used = bodies.getInt(a, Bodies.COLOURS) | bodies.getInt(b, Bodies.COLOURS);
    int open = ~used & ((1 << (COLOURS - 1)) - 1);
    boolean wall = bodies.type(a) != Bodies.DYNAMIC || bodies.type(b) != Bodies.DYNAMIC;
    int bit = wall ? Integer.highestOneBit(open) : Integer.lowestOneBit(open);
    setInt(contact, COLOUR, bit == 0 ? COLOURS - 1 : Integer.numberOfTrailingZeros(bit));
    mark(contact, 1);
  }

  /** Returns whether no other contact pushes a dynamic body of this one. */
  boolean isLone(int contact) {
    int used =
        bodies.getInt(getInt(contact, BODY_A), Bodies.COLOURS)
            | bodies.getInt(getInt(contact, BODY_B), Bodies.COLOURS);
    return used == 1 << getInt(contact, COLOUR) && used < 1 << (COLOURS - 1);
  }

  void uncolour(int contact) {
    mark(contact, -1);
    setInt(contact, COLOUR, -1);
  }

  private void mark(int contact, int sign) {
    for (int side = 0; side < 2; side++) {
      int body = getInt(contact, BODY_A + side);
      if (bodies.type(body) == Bodies.DYNAMIC) {
        bodies.ints[body * Bodies.INTS + Bodies.COLOURS] += sign << getInt(contact, COLOUR);
      }
    }
  }
}
