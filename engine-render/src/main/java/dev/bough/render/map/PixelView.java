package dev.bough.render.map;

import dev.bough.render.internal.quad.Stage;
import dev.bough.render.internal.quad.View;
import org.joml.Matrix3x2f;

/**
 * The camera as seen from a layer's own pixels. Quads that are drawn through it stay the same
 * however the layer moves, and their corners are exact, so that neighbours never leave a crack
 * between them.
 */
final class PixelView {
  // With the eye on this lattice, its distance from a corner takes no rounding.
  private static final float EYE_STEPS = 1024;

  /** The view, whose eye and reach are in pixels with y up. */
  final View view = new View();

  /** Works out the view for a stage's matrix, and returns false if that leaves nothing to see. */
  boolean look(Stage stage) {
    float[] m = stage.matrix;
    View world = stage.view;
    double area = (double) m[0] * m[3] - (double) m[1] * m[2];
    double dx = (double) world.eyeX - m[4];
    double dy = (double) world.eyeY - m[5];
    Matrix3x2f p = world.projection;
    view.set(world);
    view.projection.set(
        p.m00 * m[0] + p.m10 * m[1],
        p.m01 * m[0] + p.m11 * m[1],
        p.m00 * m[2] + p.m10 * m[3],
        p.m01 * m[2] + p.m11 * m[3],
        0,
        0);
    view.eyeX = (float) (Math.rint((dx * m[3] - dy * m[2]) / area * EYE_STEPS) / EYE_STEPS);
    view.eyeY = (float) (Math.rint((dy * m[0] - dx * m[1]) / area * EYE_STEPS) / EYE_STEPS);
    view.reachX =
        (float) ((Math.abs(m[3]) * world.reachX + Math.abs(m[2]) * world.reachY) / Math.abs(area));
    view.reachY =
        (float) ((Math.abs(m[1]) * world.reachX + Math.abs(m[0]) * world.reachY) / Math.abs(area));
    return Float.isFinite(view.eyeX + view.eyeY + view.reachX + view.reachY);
  }
}
