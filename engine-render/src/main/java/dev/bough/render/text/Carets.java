package dev.bough.render.text;

import dev.bough.render.internal.font.Glyphs;
import java.util.Arrays;
import java.util.BitSet;

/** Where each character of laid-out text begins and ends, in ems from the left of its line. */
final class Carets {
  private final Lines lines;
  private final Graphemes graphemes;
  // In the order of reading: in a right-to-left run, the leading edge is the right one.
  private final float[] leading;
  private final float[] trailing;

  Carets(Lines lines, Graphemes graphemes, int length) {
    this.lines = lines;
    this.graphemes = graphemes;
    leading = new float[length + 1];
    trailing = new float[length + 1];
    BitSet clusters = new BitSet();
    for (int glyph = 0; glyph < lines.glyphs.count(); glyph++) {
      clusters.set(lines.glyphs.cluster(glyph));
    }
    for (int line = 0; line < lines.count(); line++) {
      int end = lines.end(line);
      clusters.set(end);
      measure(line, clusters);
      int next = line + 1 < lines.count() ? lines.start(line + 1) : length + 1;
      float atEnd = end > lines.start(line) ? trailing[end - 1] : 0;
      Arrays.fill(leading, end, next, atEnd);
      Arrays.fill(trailing, end, next, atEnd);
    }
  }

  float leading(int index) {
    return leading[index];
  }

  float trailing(int index) {
    return trailing[index];
  }

  /** Returns the caret stop of a line that is nearest to a place along it. */
  int nearest(int line, float x) {
    int best = lines.start(line);
    // Where a line wraps with no space, its end is the next line's start, and is shown there.
    boolean shared = line + 1 < lines.count() && lines.start(line + 1) == lines.end(line);
    int last = shared ? lines.end(line) - 1 : lines.end(line);
    float along = Math.max(0, Math.min(lines.width(line), x));
    for (int stop = best; stop < last && graphemes.after(stop) <= last; ) {
      stop = graphemes.after(stop);
      best = Math.abs(leading[stop] - along) < Math.abs(leading[best] - along) ? stop : best;
    }
    return best;
  }

  private void measure(int line, BitSet clusters) {
    Glyphs glyphs = lines.glyphs;
    int end = lines.firstGlyph(line + 1);
    double pen = 0;
    for (int glyph = lines.firstGlyph(line); glyph < end; ) {
      int cluster = glyphs.cluster(glyph);
      boolean backwards = glyphs.isRightToLeft(glyph);
      float left = (float) pen;
      while (glyph < end && glyphs.cluster(glyph) == cluster) {
        pen += glyphs.advance(glyph++);
      }
      float right = (float) pen;
      share(
          cluster,
          clusters.nextSetBit(cluster + 1),
          backwards ? right : left,
          backwards ? left : right);
    }
  }

  // The graphemes of a ligature share its width equally.
  private void share(int start, int end, float from, float to) {
    int parts = 0;
    for (int at = start; at < end; at = graphemes.after(at)) {
      parts++;
    }
    int at = start;
    for (int part = 0; part < parts; part++) {
      int next = Math.min(end, graphemes.after(at));
      Arrays.fill(leading, at, next, from + (to - from) * part / parts);
      Arrays.fill(trailing, at, next, from + (to - from) * (part + 1) / parts);
      at = next;
    }
  }
}
