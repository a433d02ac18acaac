package dev.bough.physics.internal;

/**
 * The table of convex shapes, with coordinates taken from their body's centre of mass. A collider
 * is a run of shapes in its body's list, and is named by the id of the first shape made for it.
 */
public final class Shapes extends Table {
  static final int INTS = 12;
  public static final int BODY = 0;

  /** The number of vertices: 1 for a circle. */
  static final int COUNT = 1;

  /** The offset of the vertices and normals in the table of outlines; circles have none. */
  static final int OUTLINE = 2;

  public static final int FLAGS = 3;
  public static final int CATEGORY = 4;
  public static final int MASK = 5;
  public static final int GROUP = 6;
  public static final int COLLIDER = 7;
  static final int LEAF = 8;

  /** In a collider's first shape: the last one made, where its run in the body's list starts. */
  static final int LAST = 9;

  public static final int SENSOR = 1;
  public static final int ONE_WAY = 2;
  public static final int LINK = 4;
  public static final int HAS_BEFORE = 8;
  public static final int HAS_AFTER = 16;

  // The first four floats are the loose box that the broad phase knows.
  static final int FLOATS = 16;
  static final int RADIUS = 4;
  static final int CENTRE_X = 5;
  static final int CENTRE_Y = 6;

  /** The radius of the largest circle around the centre that fits inside. */
  static final int THICKNESS = 7;

  public static final int FRICTION = 8;
  public static final int BOUNCE = 9;
  public static final int DENSITY = 10;
  public static final int SURFACE_SPEED = 11;
  static final int AREA = 12;

  /** The inertia about the shape's own centre at a density of 1. */
  static final int INERTIA = 13;

  /** Where the normals start in an outline, after the vertices. */
  static final int NORMALS = 2 * Piece.MAX_VERTICES;

  final Table outlines;
  public final Lists ofBody;
  private final Bodies bodies;

  Shapes(Memory memory, Bodies bodies) {
    super(INTS, FLOATS);
    this.bodies = bodies;
    outlines = memory.keep(new Table(1, 2 * NORMALS));
    ofBody = new Lists(memory);
  }

  public int body(int shape) {
    return ints[shape * INTS + BODY];
  }

  int bodyType(int shape) {
    return bodies.type(body(shape));
  }

  public int collider(int shape) {
    return ints[shape * INTS + COLLIDER];
  }

  public boolean has(int shape, int flag) {
    return (ints[shape * INTS + FLAGS] & flag) != 0;
  }

  /** Returns one of a collider's shapes, from which {@link #nextOfCollider} reaches the rest. */
  public int firstOfCollider(int collider) {
    return ints[collider * INTS + LAST];
  }

  public int nextOfCollider(int shape) {
    return shape == collider(shape) ? -1 : ofBody.next(shape);
  }

  /** Adds a piece to a collider, or starts a new collider if that is -1. */
  int add(int body, int collider, Piece piece) {
    int shape = allocate();
    int owner = collider < 0 ? shape : collider;
    setInt(shape, BODY, body);
    setInt(shape, COUNT, piece.count);
    setInt(shape, FLAGS, piece.flags);
    setInt(shape, COLLIDER, owner);
    setInt(owner, LAST, shape);
    if (piece.count > 1) {
      setInt(shape, OUTLINE, outlines.allocate() * outlines.floatStride);
    }
    ofBody.add(body, shape);
    return shape;
  }

  /** Gives a shape the geometry of a piece with as many vertices. */
  void define(int shape, Piece piece) {
    set(shape, RADIUS, piece.radius);
    set(shape, CENTRE_X, piece.points[0]);
    set(shape, CENTRE_Y, piece.points[1]);
    if (piece.count > 1) {
      int at = getInt(shape, OUTLINE);
      float[] v = outlines.floats;
      int stored = (piece.flags & LINK) != 0 ? 4 : piece.count;
      System.arraycopy(piece.points, 0, v, at, 2 * stored);
      for (int i = 0; i < piece.count; i++) {
        int next = at + 2 * ((i + 1) % piece.count);
        float dx = v[next] - v[at + 2 * i];
        float dy = v[next + 1] - v[at + 2 * i + 1];
        float scale = Floats.inverse(Floats.length(dx, dy));
        v[at + NORMALS + 2 * i] = dy * scale;
        v[at + NORMALS + 2 * i + 1] = -dx * scale;
      }
    }
  }

  void remove(int shape) {
    ofBody.remove(body(shape), shape);
    if (getInt(shape, COUNT) > 1) {
      outlines.free(getInt(shape, OUTLINE) / outlines.floatStride);
    }
    free(shape);
  }

  /** Moves a shape within its body. */
  void shift(int shape, float dx, float dy) {
    floats[shape * FLOATS + CENTRE_X] += dx;
    floats[shape * FLOATS + CENTRE_Y] += dy;
    int count = has(shape, LINK) ? 4 : getInt(shape, COUNT);
    int at = getInt(shape, OUTLINE);
    for (int i = 0; count > 1 && i < count; i++) {
      outlines.floats[at + 2 * i] += dx;
      outlines.floats[at + 2 * i + 1] += dy;
    }
  }

  /** Writes out a shape as it lies in the world, as seen from the point (fromX, fromY). */
  public void inWorld(int shape, float fromX, float fromY, Piece out) {
    int b = body(shape) * Bodies.FLOATS;
    float[] pose = bodies.floats;
    float x = pose[b + Bodies.X] - fromX;
    float y = pose[b + Bodies.Y] - fromY;
    posed(shape, x, y, pose[b + Bodies.COS], pose[b + Bodies.SIN], out);
  }

  /** Writes out a shape as it would lie if its body had a pose. */
  void posed(int shape, float x, float y, float cos, float sin, Piece out) {
    int count = ints[shape * INTS + COUNT];
    float[] v = count == 1 ? floats : outlines.floats;
    int at = count == 1 ? shape * FLOATS + CENTRE_X : ints[shape * INTS + OUTLINE];
    out.count = count;
    out.radius = floats[shape * FLOATS + RADIUS];
    for (int i = 0; i < count; i++, at += 2) {
      out.set(i, x + (cos * v[at] - sin * v[at + 1]), y + (sin * v[at] + cos * v[at + 1]));
    }
  }

  /** Finds the tight box around a shape in the world. */
  void bounds(int shape, Bounds out) {
    int b = body(shape) * Bodies.FLOATS;
    float[] pose = bodies.floats;
    float cos = pose[b + Bodies.COS];
    float sin = pose[b + Bodies.SIN];
    int count = ints[shape * INTS + COUNT];
    float[] v = count == 1 ? floats : outlines.floats;
    int at = count == 1 ? shape * FLOATS + CENTRE_X : ints[shape * INTS + OUTLINE];
    float minX = cos * v[at] - sin * v[at + 1];
    float minY = sin * v[at] + cos * v[at + 1];
    float maxX = minX;
    float maxY = minY;
    while (--count > 0) {
      at += 2;
      float x = cos * v[at] - sin * v[at + 1];
      float y = sin * v[at] + cos * v[at + 1];
      minX -= Floats.positive(minX - x);
      minY -= Floats.positive(minY - y);
      maxX += Floats.positive(x - maxX);
      maxY += Floats.positive(y - maxY);
    }
    float radius = floats[shape * FLOATS + RADIUS];
    float x = pose[b + Bodies.X];
    float y = pose[b + Bodies.Y];
    out.set(x + minX - radius, y + minY - radius, x + maxX + radius, y + maxY + radius);
  }

  /** Returns whether the filters of two shapes let them meet. */
  public boolean filtersPass(int a, int b) {
    int i = a * INTS;
    int j = b * INTS;
    int group = ints[i + GROUP];
    if (group != 0 && group == ints[j + GROUP]) {
      return group > 0;
    }
    return (ints[i + CATEGORY] & ints[j + MASK]) != 0 && (ints[j + CATEGORY] & ints[i + MASK]) != 0;
  }
}
