package dev.bough.render.internal.quad;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A list of quads that seldom changes. It is sent to the device once, and drawn from there. */
public final class KeptQuads implements AutoCloseable {
  int[] quads = new int[0];
  int count;

  /** For each run of one material, the quad after its last and its style. */
  int[] runs = new int[2];

  int runInts;
  boolean sent;
  @Nullable QuadBuffer buffer;

  /** Makes an empty list. */
  public KeptQuads() {}

  /** Empties the list. */
  public void clear() {
    count = 0;
    runInts = 0;
  }

  /** Adds quads that all have the material of one style, and no flag that it lacks. */
  public void add(int[] from, int at, int more, int style) {
    if ((count + more) * Quad.INTS > quads.length) {
      quads = Arrays.copyOf(quads, 2 * (count + more) * Quad.INTS);
    }
    System.arraycopy(from, at, quads, count * Quad.INTS, more * Quad.INTS);
    if (runInts == 0 || (runs[runInts - 1] ^ style) >>> Quad.MATERIAL_SHIFT != 0) {
      runs = runInts < runs.length ? runs : Arrays.copyOf(runs, 2 * runInts);
      runInts += 2;
      runs[runInts - 1] = 0;
    }
    count += more;
    runs[runInts - 2] = count;
    runs[runInts - 1] |= style;
    sent = false;
  }

  /** Frees the device's copy. */
  @Override
  public void close() {
    if (buffer != null) {
      buffer.close();
      buffer = null;
    }
    sent = false;
  }
}
