package dev.bough.physics;

import static dev.bough.physics.internal.Tolerances.SLOP;

import dev.bough.core.state.Constant;
import dev.bough.physics.internal.Piece;
import dev.bough.physics.internal.Shapes;
import java.util.Arrays;
import org.joml.Matrix3x2f;

/** The checked, unchanging form of a collider, as convex pieces. */
final class Geometry implements Constant {
  private enum Kind {
    SOLID,
    CHAIN,
    LOOP
  }

  private final Kind kind;
  // Pairs of x and y: one array for each piece of a solid, or one for a whole chain.
  private final float[][] parts;
  private final float radius;
  // 1 where an end point of a chain only guides what slides onto it from another collider.
  private int leadIn;
  private int leadOut;

  private Geometry(Kind kind, float radius, float[]... parts) {
    this.kind = kind;
    this.radius = radius;
    this.parts = parts;
  }

  static Geometry circle(float radius, Object owner) {
    return new Geometry(Kind.SOLID, Checks.size(radius, "radius", owner), new float[2]);
  }

  static Geometry box(float width, float height, Object owner) {
    float x = Checks.size(width, "width", owner) / 2;
    float y = Checks.size(height, "height", owner) / 2;
    return new Geometry(Kind.SOLID, 0, new float[] {-x, -y, x, -y, x, y, -x, y});
  }

  static Geometry capsule(float width, float height, Object owner) {
    float radius =
        Math.min(Checks.size(width, "width", owner), Checks.size(height, "height", owner)) / 2;
    float x = width / 2 - radius;
    float y = height / 2 - radius;
    return new Geometry(
        Kind.SOLID, radius, x + y < SLOP ? new float[2] : new float[] {-x, -y, x, y});
  }

  static Geometry polygon(float[] xy, Object owner) {
    return new Geometry(Kind.SOLID, 0, ConvexParts.of(points(xy, true, "polygon", owner), owner));
  }

  static Geometry chain(float[] xy, Object owner) {
    return new Geometry(Kind.CHAIN, 0, points(xy, false, "chain", owner));
  }

  /** Returns a stretch of a longer line. A leading first or last point is that of its neighbour. */
  static Geometry chainPart(float[] xy, boolean leadsIn, boolean leadsOut, Object owner) {
    Geometry part = chain(xy, owner);
    part.leadIn = leadsIn ? 1 : 0;
    part.leadOut = leadsOut ? 1 : 0;
    return part;
  }

  static Geometry loop(float[] xy, Object owner) {
    return new Geometry(Kind.LOOP, 0, points(xy, true, "loop", owner));
  }

  /** Checks a list of points and copies it, leaving out those too close to the one before. */
  private static float[] points(float[] xy, boolean closed, String what, Object owner) {
    if (xy.length % 2 != 0) {
      throw refusal(
          what, owner, "it has " + xy.length + " numbers. Give an x and a y for each point");
    }
    float[] kept = new float[xy.length];
    int size = 0;
    for (int i = 0; i < xy.length; i += 2) {
      kept[size] = Checks.coordinate(xy[i], "x of a point", owner);
      kept[size + 1] = Checks.coordinate(xy[i + 1], "y of a point", owner);
      size += size > 0 && coincide(kept, size - 2, size) ? 0 : 2;
    }
    while (closed && size > 2 && coincide(kept, 0, size - 2)) {
      size -= 2;
    }
    int least = closed ? 3 : 2;
    if (size < 2 * least) {
      throw refusal(
          what,
          owner,
          "it has "
              + size / 2
              + " distinct points. Give at least "
              + least
              + ", 5 mm or more apart");
    }
    return Arrays.copyOf(kept, size);
  }

  private static boolean coincide(float[] xy, int i, int j) {
    float dx = xy[i] - xy[j];
    float dy = xy[i + 1] - xy[j + 1];
    return dx * dx + dy * dy < SLOP * SLOP;
  }

  static IllegalArgumentException refusal(String what, Object owner, String reason) {
    return new IllegalArgumentException(
        "Cannot make a " + what + " for " + owner + ": " + reason + ".");
  }

  int pieceCount() {
    return kind == Kind.SOLID
        ? parts.length
        : parts[0].length / 2 - (kind == Kind.CHAIN ? 1 + leadIn + leadOut : 0);
  }

  /** Writes out one piece as a matrix places it. Round parts stay round, at the smaller scale. */
  void piece(int index, Matrix3x2f m, Piece out) {
    float scaleX = m.m00 * m.m00 + m.m01 * m.m01;
    float scaleY = m.m10 * m.m10 + m.m11 * m.m11;
    out.radius = radius * (float) Math.sqrt(Math.min(scaleX, scaleY));
    if (kind == Kind.SOLID) {
      out.count = parts[index].length / 2;
      out.flags = 0;
      boolean mirrored = m.determinant() < 0;
      for (int i = 0; i < out.count; i++) {
        put(parts[index], mirrored ? out.count - 1 - i : i, m, out, i);
      }
    } else {
      int link = index + leadIn;
      int points = parts[0].length / 2;
      out.count = 2;
      out.flags = Shapes.LINK;
      out.flags |= kind == Kind.LOOP || link > 0 ? Shapes.HAS_BEFORE : 0;
      out.flags |= kind == Kind.LOOP || link + 2 < points ? Shapes.HAS_AFTER : 0;
      put(parts[0], link, m, out, 0);
      put(parts[0], (link + 1) % points, m, out, 1);
      put(parts[0], (link + points - 1) % points, m, out, 2);
      put(parts[0], (link + 2) % points, m, out, 3);
    }
  }

  private static void put(float[] xy, int point, Matrix3x2f m, Piece out, int index) {
    float x = xy[2 * point];
    float y = xy[2 * point + 1];
    out.set(index, m.m00 * x + m.m10 * y + m.m20, m.m01 * x + m.m11 * y + m.m21);
  }
}
