package dev.bough.physics.character;

import dev.bough.core.math.Trig;
import dev.bough.physics.Body;
import dev.bough.physics.BodyType;
import dev.bough.physics.Surroundings.Part;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The places that a character's origin cannot have because of one convex part: the part grown by
 * the character's shape (their Minkowski difference). Against these the character is a point, so
 * distances and normals are exact for any pair of shapes.
 */
final class Obstacle {
  /** The cosine of the steepest slope at which a one-way surface holds, as for dynamic bodies. */
  private static final float ONE_WAY_COSINE = 0.5f;

  /** Kept from dynamic bodies, or the step would kick them as a kinematic body arrives at them. */
  private static final float CLEARANCE = 0.004f;

  private static final int MAX_POINTS = 16;

  /** After {@link #distance}: the way out, and whether that is from a corner and not a side. */
  float normalX;

  float normalY;
  boolean atCorner;

  boolean oneWay;
  float conveyor;

  private final float[] xs = new float[MAX_POINTS];
  private final float[] ys = new float[MAX_POINTS];
  private int count;
  private float radius;
  private @Nullable Body body;

  // Walks both outlines from their lowest points, always taking the edge that turns least.
  void set(Part own, Part other) {
    body = other.body();
    oneWay = other.isOneWay();
    conveyor = other.conveyor();
    radius = own.radius() + other.radius() + (body.type() == BodyType.DYNAMIC ? CLEARANCE : 0);
    int a = lowest(other, 1);
    int b = lowest(own, -1);
    int leftA = other.count() > 1 ? other.count() : 0;
    int leftB = own.count() > 1 ? own.count() : 0;
    count = 0;

    do {
      xs[count] = other.x(a) - own.x(b);
      ys[count++] = other.y(a) - own.y(b);
      int nextA = (a + 1) % other.count();
      int nextB = (b + 1) % own.count();
      float order =
          leftA == 0 || leftB == 0
              ? leftA - leftB
              : precedence(
                  other.x(nextA) - other.x(a),
                  other.y(nextA) - other.y(a),
                  own.x(b) - own.x(nextB),
                  own.y(b) - own.y(nextB));
      if (order >= 0) {
        a = nextA;
        leftA--;
      }
      if (order <= 0) {
        b = nextB;
        leftB--;
      }
    } while (leftA > 0 || leftB > 0);
  }

  Body body() {
    return Objects.requireNonNull(body);
  }

  /** Returns how far a point is outside, or minus how far inside, and sets the normal. */
  float distance(float x, float y) {
    float widest = -Float.MAX_VALUE;
    float awayX = x - xs[0];
    float awayY = y - ys[0];
    for (int from = count - 1, to = 0; to < count; from = to++) {
      float edgeX = xs[to] - xs[from];
      float edgeY = ys[to] - ys[from];
      float length = Probe.length(edgeX, edgeY);
      if (length > 0) {
        edgeX /= length;
        edgeY /= length;
        float dx = x - xs[from];
        float dy = y - ys[from];
        if (dx * edgeY - dy * edgeX > widest) {
          widest = dx * edgeY - dy * edgeX;
          normalX = edgeY;
          normalY = -edgeX;
        }
        float along = Math.max(0, Math.min(length, dx * edgeX + dy * edgeY));
        dx -= along * edgeX;
        dy -= along * edgeY;
        if (dx * dx + dy * dy < awayX * awayX + awayY * awayY) {
          awayX = dx;
          awayY = dy;
        }
      }
    }
    float nearest = Probe.length(awayX, awayY);
    atCorner = count == 1 || nearest > Math.abs(widest) + 1e-4f;
    if (!atCorner) {
      return widest - radius;
    }
    normalX = nearest > 0 ? awayX / nearest : 0;
    normalY = nearest > 0 ? awayY / nearest : 1;
    return nearest - radius;
  }

  /** Returns the height of a character that stood right on top of the corner nearest a point. */
  float heightOnCorner(float x, float y) {
    float fromCorner = distance(x, y) + radius;
    return y - fromCorner * normalY + radius;
  }

  /** Returns whether the side that the last {@link #distance} found is a solid one. */
  boolean isSolidSide() {
    if (!oneWay) {
      return true;
    }
    float angle = body().node().transform().worldRotation();
    return normalY * Trig.cos(angle) - normalX * Trig.sin(angle) >= ONE_WAY_COSINE;
  }

  private static int lowest(Part part, int sign) {
    int best = 0;
    for (int i = 1; i < part.count(); i++) {
      float rise = sign * (part.y(i) - part.y(best));
      if (rise < 0 || (rise == 0 && sign * (part.x(i) - part.x(best)) < 0)) {
        best = i;
      }
    }
    return best;
  }

  /** Returns above 0 if the first direction comes sooner, going anticlockwise from the right. */
  private static float precedence(float x1, float y1, float x2, float y2) {
    int half1 = y1 < 0 || (y1 == 0 && x1 < 0) ? 1 : 0;
    int half2 = y2 < 0 || (y2 == 0 && x2 < 0) ? 1 : 0;
    return half1 != half2 ? half2 - half1 : x1 * y2 - y1 * x2;
  }
}
