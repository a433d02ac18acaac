package dev.bough.render.text;

import dev.bough.render.draw.Canvas;
import dev.bough.render.draw.Stamp;
import java.util.Arrays;

/** The glyphs of a label and their places, in ems from its node. */
final class TextLayout implements Typeface.GlyphSink {
  private int[] glyphs = new int[16];
  private float[] places = new float[32];
  private int count;
  private float width;
  private float height;
  private float centreX;

  /** Lays text out with the capitals of its first and last lines equally far from the node. */
  void set(CharSequence text, Typeface typeface, Label.Align align) {
    count = 0;
    width = 0;
    int lines = 0;
    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      if (end == text.length() || text.charAt(end) == '\n') {
        int first = count;
        float lineWidth = typeface.shape(text, start, end, this);
        shift(first, -align.share * lineWidth, -lines * typeface.lineHeight());
        width = Math.max(width, lineWidth);
        lines++;
        start = end + 1;
      }
    }
    shift(0, 0, ((lines - 1) * typeface.lineHeight() - typeface.capHeight()) / 2);
    height = lines * typeface.lineHeight();
    centreX = (0.5f - align.share) * width;
  }

  @Override
  public void glyph(int glyph, float x, float y) {
    if (count == glyphs.length) {
      glyphs = Arrays.copyOf(glyphs, 2 * count);
      places = Arrays.copyOf(places, 4 * count);
    }
    glyphs[count] = glyph;
    places[2 * count] = x;
    places[2 * count + 1] = y;
    count++;
  }

  void draw(Canvas canvas, GlyphCache.Face face, float size, int rgba) {
    // An em more on each side takes in accents and tails.
    if (!canvas.sees(centreX * size, 0, (width + 2) * size, (height + 2) * size)) {
      return;
    }
    int sizeIndex = GlyphCache.sizeIndex(size * canvas.pixelsPerUnit());
    for (int i = 0; i < count; i++) {
      GlyphCache.Glyph glyph = face.glyph(glyphs[i], sizeIndex);
      Stamp stamp = glyph.stamp();
      if (stamp != null) {
        float x = (places[2 * i] + glyph.centreX()) * size;
        float y = (places[2 * i + 1] + glyph.centreY()) * size;
        canvas.image(stamp, x, y, glyph.width() * size, glyph.height() * size, rgba);
      }
    }
  }

  private void shift(int first, float x, float y) {
    for (int i = first; i < count; i++) {
      places[2 * i] += x;
      places[2 * i + 1] += y;
    }
  }
}
