package dev.bough.render.internal.quad;

import org.joml.Matrix3x2f;

/** Where a camera's picture goes in a frame. Pixels count from the frame's top left. */
public final class View {
  /** Maps world units to pixels from the centre of the clip, with y up. */
  public final Matrix3x2f projection = new Matrix3x2f();

  /** The world point at the centre of the clip. It is subtracted before the projection. */
  public float eyeX;

  /** See {@link #eyeX}. */
  public float eyeY;

  /** The left edge of the clip. */
  public int x;

  /** The top edge of the clip. */
  public int y;

  /** The width of the clip. */
  public int width;

  /** The height of the clip. */
  public int height;

  /** Half the width of the upright world rectangle around the eye that holds all that is seen. */
  public float reachX;

  /** Half the height of that rectangle. */
  public float reachY;

  /** Whether every image that is shown at its own size or larger takes the nearest pixel. */
  public boolean crisp;

  /** Copies another view. */
  public void set(View other) {
    Matrix3x2f m = other.projection;
    projection.set(m.m00, m.m01, m.m10, m.m11, 0, 0);
    eyeX = other.eyeX;
    eyeY = other.eyeY;
    reachX = other.reachX;
    reachY = other.reachY;
    crisp = other.crisp;
    clip(other.x, other.y, other.width, other.height);
  }

  /** Sets the clip. */
  public void clip(int x, int y, int width, int height) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  /**
   * Looks through an eye, once the clip is set.
   *
   * @param eye its world matrix: m00, m01, m10, m11, x, y
   * @param pixelsPerUnit how many pixels one of the eye's own units covers
   */
  public void look(float[] eye, float pixelsPerUnit) {
    eyeX = eye[4];
    eyeY = eye[5];
    projection.set(eye[0], eye[1], eye[2], eye[3], 0, 0).invert().scaleLocal(pixelsPerUnit);
    // One pixel more on each side, for the soft edge of a shape that lies just outside.
    float halfWidth = (width / 2f + 1) / pixelsPerUnit;
    float halfHeight = (height / 2f + 1) / pixelsPerUnit;
    reachX = Math.abs(eye[0]) * halfWidth + Math.abs(eye[2]) * halfHeight;
    reachY = Math.abs(eye[1]) * halfWidth + Math.abs(eye[3]) * halfHeight;
  }
}
