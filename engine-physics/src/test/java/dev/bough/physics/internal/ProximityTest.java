package dev.bough.physics.internal;

import static dev.bough.physics.internal.Tolerances.SLOP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Checks times of impact against distances that JTS works out in doubles. */
class ProximityTest {
  private static final int SAMPLES = 40;

  private final Random random = new Random(5);
  private final Proximity proximity = new Proximity();

  @ParameterizedTest
  @CsvSource({"1, 1, 0", "1, 1, 6", "200, 1, 0", "200, 1, 2", "1, 100, 1"})
  void anImpactIsTheFirstMomentThatThePiecesTouch(float fixedSize, float size, float mostTurn) {
    int impacts = 0;
    for (int i = 0; i < 400; i++) {
      Piece fixed = piece(fixedSize, around(fixedSize + size), 2 + random.nextFloat());
      Piece moving = piece(size, around(0.3f), 0);
      float dx = around(2);
      float dy = 4 * random.nextFloat();
      float turn = around(mostTurn);
      proximity.set(fixed, moving);

      float t = proximity.timeOfImpact(dx, dy, turn, 0);

      float touching = Math.max(SLOP, fixed.radius + moving.radius);
      for (int sample = 0; t > 0 && sample <= SAMPLES; sample++) {
        float before = t * sample / SAMPLES;
        assertThat(apart(fixed, moving, before * dx, before * dy, before * turn))
            .isGreaterThan(touching - 0.001);
      }
      if (t < 1) {
        assertThat(apart(fixed, moving, t * dx, t * dy, t * turn)).isLessThan(touching + 0.002);
        impacts += t > 0 ? 1 : 0;
      }
    }
    assertThat(impacts).isGreaterThan(40);
  }

  /** Returns a circle, a capsule, a triangle or a box, which reaches so far to either side. */
  private Piece piece(float reach, float x, float y) {
    float[] corners = {-reach, -0.2f, reach, -0.2f, reach, 0.2f, -reach, 0.2f};
    Piece piece = new Piece();
    piece.count = 1 + random.nextInt(4);
    piece.radius = piece.count <= 2 ? 0.2f : 0;
    for (int i = 0; i < piece.count; i++) {
      piece.set(i, x + (piece.count == 1 ? 0 : corners[2 * i]), y + corners[2 * i + 1]);
    }
    return piece;
  }

  private float around(float reach) {
    return reach * (2 * random.nextFloat() - 1);
  }

  private static double apart(Piece fixed, Piece moving, float dx, float dy, float turn) {
    AffineTransformation motion = AffineTransformation.rotationInstance(turn).translate(dx, dy);
    return core(fixed).distance(motion.transform(core(moving)));
  }

  private static Geometry core(Piece piece) {
    Coordinate[] points = new Coordinate[piece.count];
    for (int i = 0; i < points.length; i++) {
      points[i] = new Coordinate(piece.points[2 * i], piece.points[2 * i + 1]);
    }
    return new GeometryFactory().createMultiPointFromCoords(points).convexHull();
  }
}
