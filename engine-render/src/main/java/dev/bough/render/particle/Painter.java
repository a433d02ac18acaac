package dev.bough.render.particle;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import dev.bough.core.math.Trig;
import dev.bough.render.image.Image;
import dev.bough.render.image.Trim;
import dev.bough.render.internal.quad.Placement;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadStream;
import java.util.Arrays;

/**
 * Turns particles into quads, a block at a time so that all stays in the nearest cache. One serves
 * every emitter on a screen.
 */
final class Painter {
  private static final int BLOCK = 256;
  private static final float[] IDENTITY = {1, 0, 0, 1, 0, 0};

  private final int[] quads = new int[BLOCK * Quad.INTS];
  private final int[] tinted = new int[Particles.STEPS];
  private final float[] sines = new float[BLOCK];
  private final float[] cosines = new float[BLOCK];

  // The quad of a particle of size 1: its half size, and its centre in such halves.
  private float centreX;
  private float centreY;
  private float halfWidth;
  private float halfHeight;

  /** Draws a cloud that lies in the space of a matrix. */
  void paint(Cloud cloud, Particles kind, int tint, float[] matrix, QuadStream stream) {
    fill(kind, Math.min(BLOCK, cloud.used), stream);
    int[] colors = tint == -1 ? kind.colors : tint(kind.colors, tint);
    boolean plain = centreX == 0 && centreY == 0 && Arrays.equals(matrix, IDENTITY);
    for (int from = 0; from < cloud.used; from += BLOCK) {
      int count = Math.min(BLOCK, cloud.used - from);
      turn(cloud, kind, from, count);
      int living = write(cloud, kind.sizes, colors, from, count);
      if (!plain) {
        place(matrix, living);
      }
      stream.add(quads, 0, living, quads[Quad.STYLE]);
    }
  }

  private void fill(Particles kind, int count, QuadStream stream) {
    Image image = kind.image;
    centreX = 0;
    centreY = 0;
    halfWidth = 0.5f;
    halfHeight = 0.5f;
    if (image == null) {
      Quad.shape(quads, 0, 1, 1, kind.round ? 1 : 0, 0);
    } else {
      Placement placement = stream.atlas().place(image);
      placement.fill(quads, 0, image);
      float longer = Math.max(placement.widthOf(image), placement.heightOf(image));
      halfWidth *= placement.widthOf(image) / longer;
      halfHeight *= placement.heightOf(image) / longer;
      Trim trim = image.trim();
      if (trim != null && trim.width() > 0) {
        centreX = 2 * trim.offsetX() / trim.shareX();
        centreY = 2 * trim.offsetY() / trim.shareY();
      }
      halfWidth *= trim == null ? 1 : trim.shareX();
      halfHeight *= trim == null ? 1 : trim.shareY();
    }
    for (int done = 1; done < count; done *= 2) {
      int more = Math.min(done, count - done);
      System.arraycopy(quads, 0, quads, done * Quad.INTS, more * Quad.INTS);
    }
  }

  private int[] tint(int[] colors, int tint) {
    for (int i = 0; i < colors.length; i++) {
      int product = 0;
      for (int shift = 0; shift < Integer.SIZE; shift += 8) {
        int both = ((colors[i] >>> shift) & 0xFF) * ((tint >>> shift) & 0xFF);
        product |= ((both + 127) / 255) << shift;
      }
      tinted[i] = product;
    }
    return tinted;
  }

  private void turn(Cloud cloud, Particles kind, int from, int count) {
    float furthest = kind.rotation.furthest() + kind.spin.furthest() * kind.life.max();
    if (furthest == 0) {
      Arrays.fill(sines, 0, count, 0);
      Arrays.fill(cosines, 0, count, 1);
      return;
    }
    // The JIT vectorises a loop only if all its arrays share one index.
    float[] angles = cosines;
    float[] others = sines;
    System.arraycopy(cloud.turning, from, angles, 0, count);
    System.arraycopy(cloud.age, from, others, 0, count);
    for (int i = 0; i < count; i++) {
      angles[i] *= others[i];
    }
    System.arraycopy(cloud.rotation, from, others, 0, count);
    for (int i = 0; i < count; i++) {
      angles[i] += others[i];
    }
    for (int i = 0; furthest > Trig.BOUND && i < count; i++) {
      angles[i] = Trig.bounded(angles[i]);
    }
    Trig.sinCos(angles, sines, cosines, count);
  }

  /** Writes every quad and steps past only the living, which is quicker than a branch. */
  private int write(Cloud cloud, float[] sizes, int[] colors, int from, int count) {
    int[] quads = this.quads;
    float[] sines = this.sines;
    float[] cosines = this.cosines;
    float[] x = cloud.x;
    float[] y = cloud.y;
    float[] age = cloud.age;
    float[] scale = cloud.scale;
    float halfWidth = this.halfWidth;
    float halfHeight = this.halfHeight;
    int at = 0;
    for (int i = 0; i < count; i++) {
      // From 1 to 2, a float's top eight bits of fraction count the 256 steps.
      int step = (floatToRawIntBits(age[from + i] + 1) >>> 15) & (Particles.STEPS - 1);
      float size = sizes[step] * scale[from + i];
      float cos = size * cosines[i];
      float sin = size * sines[i];
      quads[at + Quad.TINT] = colors[step];
      quads[at] = floatToRawIntBits(cos * halfWidth);
      quads[at + 1] = floatToRawIntBits(sin * halfWidth);
      quads[at + 2] = floatToRawIntBits(sin * -halfHeight);
      quads[at + 3] = floatToRawIntBits(cos * halfHeight);
      quads[at + Quad.CENTRE] = floatToRawIntBits(x[from + i]);
      quads[at + Quad.CENTRE + 1] = floatToRawIntBits(y[from + i]);
      at += Cloud.livingAt(age[from + i]) * Quad.INTS;
    }
    return at / Quad.INTS;
  }

  /** Moves the quads of a trimmed image off centre, and takes them from a space to the world. */
  private void place(float[] m, int count) {
    for (int at = 0; at < count * Quad.INTS; at += Quad.INTS) {
      float rightX = intBitsToFloat(quads[at]);
      float rightY = intBitsToFloat(quads[at + 1]);
      float upX = intBitsToFloat(quads[at + 2]);
      float upY = intBitsToFloat(quads[at + 3]);
      float x = intBitsToFloat(quads[at + Quad.CENTRE]) + centreX * rightX + centreY * upX;
      float y = intBitsToFloat(quads[at + Quad.CENTRE + 1]) + centreX * rightY + centreY * upY;
      quads[at] = floatToRawIntBits(m[0] * rightX + m[2] * rightY);
      quads[at + 1] = floatToRawIntBits(m[1] * rightX + m[3] * rightY);
      quads[at + 2] = floatToRawIntBits(m[0] * upX + m[2] * upY);
      quads[at + 3] = floatToRawIntBits(m[1] * upX + m[3] * upY);
      quads[at + Quad.CENTRE] = floatToRawIntBits(m[0] * x + m[2] * y + m[4]);
      quads[at + Quad.CENTRE + 1] = floatToRawIntBits(m[1] * x + m[3] * y + m[5]);
    }
  }
}
