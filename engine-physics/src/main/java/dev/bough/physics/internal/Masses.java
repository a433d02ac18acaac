package dev.bough.physics.internal;

import dev.bough.core.math.Trig;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.collision.shapes.PolygonShape;

/** Works out the area, centre and inertia of shapes, and from them those of bodies. */
final class Masses {
  /** The longest step that is never swept, however thick the body. */
  private static final float MAX_SAFE_TRAVEL = 0.125f;

  private final Bodies bodies;
  private final Shapes shapes;
  private final PolygonShape polygon = new PolygonShape();
  private final MassData data = new MassData();
  private final Piece scratch = new Piece();

  Masses(Bodies bodies, Shapes shapes) {
    this.bodies = bodies;
    this.shapes = shapes;
  }

  /** Measures a shape that was just made from a piece, and moves it to its body's centre. */
  void measure(int shape, Piece piece) {
    if (piece.count <= 2 || isFlat(piece)) {
      measureCapsule(shape, piece);
    } else {
      measurePolygon(shape, piece);
    }
    int body = shapes.body(shape);
    shapes.shift(shape, -bodies.get(body, Bodies.CENTRE_X), -bodies.get(body, Bodies.CENTRE_Y));
  }

  // Rounding flattens a polygon that is tiny for its distance from the node's origin.
  private static boolean isFlat(Piece piece) {
    float[] p = piece.points;
    float twiceArea = 0;
    for (int i = 4; i < 2 * piece.count; i += 2) {
      twiceArea += (p[i - 2] - p[0]) * (p[i + 1] - p[1]) - (p[i - 1] - p[1]) * (p[i] - p[0]);
    }
    float size = Floats.length(p[4] - p[0], p[5] - p[1]);
    return size == 0 || twiceArea <= 1e-6f * size * size;
  }

  // A box between two half discs. A circle has no box, and a link no area at all.
  private void measureCapsule(int shape, Piece piece) {
    float[] p = piece.points;
    int end = 2 * (piece.count - 1);
    float r = piece.radius;
    float length = Floats.length(p[end] - p[0], p[end + 1] - p[1]);
    float disc = Trig.PI * r * r;
    float box = 2 * r * length;
    float discInertia = disc * (r * r / 2 + length * length / 4 + length * 4 * r / (3 * Trig.PI));
    shapes.set(shape, Shapes.CENTRE_X, (p[0] + p[end]) / 2);
    shapes.set(shape, Shapes.CENTRE_Y, (p[1] + p[end + 1]) / 2);
    shapes.set(shape, Shapes.AREA, disc + box);
    shapes.set(shape, Shapes.INERTIA, discInertia + box * (4 * r * r + length * length) / 12);
    shapes.set(shape, Shapes.THICKNESS, r);
  }

  // Measured from the first vertex and at unit size, so that a small shape keeps its precision.
  private void measurePolygon(int shape, Piece piece) {
    float[] p = piece.points;
    float size = Floats.length(p[4] - p[0], p[5] - p[1]);
    polygon.m_count = piece.count;
    for (int i = 0; i < piece.count; i++) {
      polygon.m_vertices[i].set((p[2 * i] - p[0]) / size, (p[2 * i + 1] - p[1]) / size);
    }
    polygon.computeMass(data, 1);
    float x = p[0] + size * data.center.x;
    float y = p[1] + size * data.center.y;
    float[] outline = shapes.outlines.floats;
    int normals = shapes.getInt(shape, Shapes.OUTLINE) + Shapes.NORMALS;
    float thickness = Float.MAX_VALUE;
    for (int i = 0; i < 2 * piece.count; i += 2) {
      float depth = outline[normals + i] * (p[i] - x) + outline[normals + i + 1] * (p[i + 1] - y);
      thickness = Math.min(thickness, depth);
    }
    shapes.set(shape, Shapes.CENTRE_X, x);
    shapes.set(shape, Shapes.CENTRE_Y, y);
    shapes.set(shape, Shapes.AREA, data.mass * size * size);
    float inertia = data.I - data.mass * data.center.lengthSquared();
    shapes.set(shape, Shapes.INERTIA, inertia * size * size * size * size);
    shapes.set(shape, Shapes.THICKNESS, thickness);
  }

  /**
   * Gives a body the mass of its shapes, scaled to a total if that is above 0. Sensors count only
   * in a body that has nothing solid, and a body with no area at all weighs 1 kg and does not turn.
   * Returns whether the centre of mass moved.
   */
  boolean weigh(int body, float total) {
    float oldX = bodies.get(body, Bodies.CENTRE_X);
    float oldY = bodies.get(body, Bodies.CENTRE_Y);
    boolean dynamic = bodies.type(body) == Bodies.DYNAMIC;
    boolean sensors = dynamic && mass(body, false) == 0;
    float mass = dynamic ? mass(body, sensors) : 0;
    if (mass > 0) {
      float x = 0;
      float y = 0;
      for (int s = shapes.ofBody.first(body); s >= 0; s = shapes.ofBody.next(s)) {
        float share = density(s, sensors) * shapes.get(s, Shapes.AREA) / mass;
        x += share * shapes.get(s, Shapes.CENTRE_X);
        y += share * shapes.get(s, Shapes.CENTRE_Y);
      }
      moveCentre(body, x, y);
    } else {
      moveCentre(body, -bodies.get(body, Bodies.CENTRE_X), -bodies.get(body, Bodies.CENTRE_Y));
    }
    float scale = total > 0 && mass > 0 ? total / mass : 1;
    float inertia =
        mass > 0 && !bodies.has(body, Bodies.FIXED_ROTATION) ? inertia(body, sensors) : 0;
    bodies.set(
        body, Bodies.INVERSE_MASS, dynamic ? 1 / (total > 0 ? total : mass > 0 ? mass : 1) : 0);
    bodies.set(body, Bodies.INVERSE_INERTIA, Floats.inverse(scale * inertia));
    if (bodies.type(body) != Bodies.FIXED) {
      measureExtents(body);
    }
    return oldX != bodies.get(body, Bodies.CENTRE_X) || oldY != bodies.get(body, Bodies.CENTRE_Y);
  }

  private float density(int shape, boolean sensors) {
    return sensors || !shapes.has(shape, Shapes.SENSOR) ? shapes.get(shape, Shapes.DENSITY) : 0;
  }

  private float mass(int body, boolean sensors) {
    float mass = 0;
    for (int s = shapes.ofBody.first(body); s >= 0; s = shapes.ofBody.next(s)) {
      mass += density(s, sensors) * shapes.get(s, Shapes.AREA);
    }
    return mass;
  }

  private float inertia(int body, boolean sensors) {
    float inertia = 0;
    for (int s = shapes.ofBody.first(body); s >= 0; s = shapes.ofBody.next(s)) {
      float x = shapes.get(s, Shapes.CENTRE_X);
      float y = shapes.get(s, Shapes.CENTRE_Y);
      float own = shapes.get(s, Shapes.INERTIA) + shapes.get(s, Shapes.AREA) * (x * x + y * y);
      inertia += density(s, sensors) * own;
    }
    return inertia;
  }

  private void moveCentre(int body, float dx, float dy) {
    if (dx == 0 && dy == 0) {
      return;
    }
    for (int s = shapes.ofBody.first(body); s >= 0; s = shapes.ofBody.next(s)) {
      shapes.shift(s, -dx, -dy);
    }
    float[] f = bodies.floats;
    int b = body * Bodies.FLOATS;
    f[b + Bodies.CENTRE_X] += dx;
    f[b + Bodies.CENTRE_Y] += dy;
    f[b + Bodies.X] += f[b + Bodies.COS] * dx - f[b + Bodies.SIN] * dy;
    f[b + Bodies.Y] += f[b + Bodies.SIN] * dx + f[b + Bodies.COS] * dy;
  }

  private void measureExtents(int body) {
    float safe = MAX_SAFE_TRAVEL;
    float reach = 0;
    for (int s = shapes.ofBody.first(body); s >= 0; s = shapes.ofBody.next(s)) {
      safe = Math.min(safe, shapes.get(s, Shapes.THICKNESS) / 2);
      shapes.posed(s, 0, 0, 1, 0, scratch);
      for (int i = 0; i < 2 * scratch.count; i += 2) {
        reach = Math.max(reach, Floats.length(scratch.points[i], scratch.points[i + 1]));
      }
    }
    bodies.set(body, Bodies.SAFE_TRAVEL, safe);
    bodies.set(body, Bodies.REACH, reach);
    bodies.forgetRoom(body);
  }
}
