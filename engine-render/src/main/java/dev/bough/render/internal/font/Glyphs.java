package dev.bough.render.internal.font;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import java.util.Arrays;

/** A growing list of shaped glyphs, each placed in ems from the start of its line's baseline. */
public final class Glyphs {
  /** The number of a glyph that only takes up room. */
  public static final int BLANK = 0xFFFF;

  private static final int FACE_SHIFT = 16;
  private static final int RIGHT_TO_LEFT = 1 << 31;

  // Per glyph: direction | face | number, the cluster, and the floats x, y and advance.
  private static final int INTS = 5;

  private int[] fields = {};
  private int count;
  private int run;
  private double pen;

  // Where the first line was last cut, since a counter is cut at the same place again and again.
  private int cutCluster;
  private int cutCount;
  private double cutPen;

  /** Keeps so many glyphs, and starts a line after them, in the first face and left to right. */
  public void startLine(int kept) {
    count = kept;
    run = 0;
    pen = 0;
    cutCluster = Integer.MAX_VALUE;
  }

  /** Drops the glyphs of the first line from a cluster on, so that others can be added instead. */
  public void cutAt(int cluster) {
    if (cluster != cutCluster) {
      cutCluster = cluster;
      cutCount = 0;
      cutPen = 0;
      while (cutCount < count && cluster(cutCount) < cluster) {
        cutPen += advance(cutCount++);
      }
    }
    count = cutCount;
    pen = cutPen;
  }

  /** Sets the face and the direction of the glyphs that follow. */
  public void startRun(int face, boolean rightToLeft) {
    run = face << FACE_SHIFT | (rightToLeft ? RIGHT_TO_LEFT : 0);
  }

  /** Returns the direction of the run being added. */
  boolean isRunRightToLeft() {
    return run < 0;
  }

  /**
   * Adds a glyph at an offset from the pen, and moves the pen on.
   *
   * @param cluster the index of the first of the characters that it stands for
   */
  public void add(int number, int cluster, float advance, float offsetX, float offsetY) {
    int at = count * INTS;
    if (at == fields.length) {
      fields = Arrays.copyOf(fields, Math.max(16 * INTS, 2 * at));
    }
    fields[at + 4] = floatToRawIntBits(advance);
    fields[at] = run | number;
    fields[at + 1] = cluster;
    fields[at + 2] = floatToRawIntBits((float) pen + offsetX);
    fields[at + 3] = floatToRawIntBits(offsetY);
    pen += advance;
    count++;
  }

  /** Adds the first glyphs of another line, whose text starts at an index of this one's. */
  void addFrom(Glyphs line, int length, int start) {
    double linePen = 0;
    for (int i = 0; i < length; i++) {
      add(
          line.number(i),
          start + line.cluster(i),
          line.advance(i),
          line.x(i) - (float) linePen,
          line.y(i));
      linePen += line.advance(i);
    }
  }

  /** Returns the width of the line being added. */
  public float lineWidth() {
    return (float) pen;
  }

  /** Returns how many glyphs there are. */
  public int count() {
    return count;
  }

  /** Returns a glyph's number in its face. */
  public int number(int glyph) {
    return fields[INTS * glyph] & BLANK;
  }

  /** Returns the index of a glyph's face among a font and its fallbacks. */
  public int face(int glyph) {
    return (fields[INTS * glyph] & ~RIGHT_TO_LEFT) >> FACE_SHIFT;
  }

  /** Returns whether a glyph is in a right-to-left run. */
  public boolean isRightToLeft(int glyph) {
    return fields[INTS * glyph] < 0;
  }

  /** Returns the index of the first of the characters that a glyph stands for. */
  public int cluster(int glyph) {
    return fields[INTS * glyph + 1];
  }

  /** Returns where a glyph's origin is along its line. */
  public float x(int glyph) {
    return intBitsToFloat(fields[INTS * glyph + 2]);
  }

  /** Returns how far a glyph's origin is above the baseline. */
  public float y(int glyph) {
    return intBitsToFloat(fields[INTS * glyph + 3]);
  }

  /** Returns how far a glyph moves the pen. */
  public float advance(int glyph) {
    return intBitsToFloat(fields[INTS * glyph + 4]);
  }
}
