package dev.bough.render.internal.font;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import org.jspecify.annotations.Nullable;

/** One loaded font file. Lengths are in ems unless they say otherwise; y is up. */
public interface Typeface extends AutoCloseable {
  /**
   * The vertical measures of a line.
   *
   * @param ascent from the top of the line to its baseline
   * @param pixel the side of one pixel of a bitmap font, or 0 for outlines
   */
  record Metrics(float ascent, float capHeight, float lineHeight, float pixel) {}

  /**
   * Loads a BMFont if the file's name ends in .fnt or .xml, and an OpenType font otherwise.
   *
   * @throws AssetException if the file is missing or damaged
   */
  static Typeface load(AssetFile file) {
    return file.path().matches("(?is).*\\.(fnt|xml)")
        ? new BitmapTypeface(BmFontReader.read(file))
        : new OpenTypeface(file);
  }

  /** Returns the vertical measures. */
  Metrics metrics();

  /** Returns whether the font has a glyph for a character. */
  boolean covers(int codePoint);

  /**
   * Adds the glyphs of a run in one script and direction, from left to right. The rest of its line
   * decides how the letters at its ends join.
   */
  void shape(char[] text, int lineStart, int lineEnd, int start, int end, Glyphs out);

  /**
   * Does the same as {@link #shape} for a whole left-to-right line if it is Latin text that the
   * face covers and can shape from tables, which is far quicker. Otherwise returns false, having
   * maybe added some glyphs.
   */
  boolean shapePlain(char[] text, int start, int end, Glyphs out);

  /** Picks the pixels per em at which to rasterise text that covers so many on the screen. */
  int rasterSize(float pixelsPerEm);

  /** Draws a glyph at a size from {@link #rasterSize}, or returns null if it is blank. */
  @Nullable GlyphPicture rasterise(int glyph, int size);

  @Override
  void close();
}
