package dev.bough.render.text;

import dev.bough.render.image.Pixels;
import org.jspecify.annotations.Nullable;

/** All that text needs of a font library. Lengths are in ems unless they say otherwise; y is up. */
interface Typeface extends AutoCloseable {
  /** Receives the glyphs of a line, each with the place of its origin from the line's own. */
  interface GlyphSink {
    void glyph(int glyph, float x, float y);
  }

  /** A glyph in white, and its top left corner in pixels from its origin. */
  record Bitmap(Pixels pixels, int left, int top) {}

  /** Returns the height of a capital letter. */
  float capHeight();

  /** Returns the distance from one baseline to the next. */
  float lineHeight();

  /** Turns a stretch of text with no line break into glyphs, and returns its width. */
  float shape(CharSequence text, int start, int end, GlyphSink sink);

  /** Draws a glyph, or returns null if it is blank. */
  @Nullable Bitmap rasterise(int glyph, int pixelsPerEm);

  @Override
  void close();
}
