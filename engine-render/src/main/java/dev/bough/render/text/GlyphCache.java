package dev.bough.render.text;

import dev.bough.render.draw.Stamp;
import dev.bough.render.image.Image;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The typefaces of one screen, and their glyphs at each size that has been drawn. */
final class GlyphCache implements AutoCloseable {
  private static final int[] SIZES = {8, 11, 16, 23, 32, 45, 64, 91, 128, 181, 256};

  private final Map<Font, Face> faces = new HashMap<>();

  /** A glyph's picture and the rectangle that it fills, in ems from the glyph's origin. */
  record Glyph(@Nullable Stamp stamp, float centreX, float centreY, float width, float height) {
    static final Glyph BLANK = new Glyph(null, 0, 0, 0, 0);
  }

  /** One typeface and its glyphs. */
  static final class Face {
    private static final int BLOCK = 256;

    final Typeface typeface;

    // By size, then the high and the low byte of the 16-bit glyph number: a map would box its keys.
    private final Glyph[][][] glyphs = new Glyph[SIZES.length][BLOCK][];

    private Face(Font font) {
      typeface = new StbTypeface(font.file());
    }

    Glyph glyph(int number, int sizeIndex) {
      Glyph[][] blocks = glyphs[sizeIndex];
      if (blocks[number / BLOCK] == null) {
        blocks[number / BLOCK] = new Glyph[BLOCK];
      }
      Glyph[] block = blocks[number / BLOCK];
      if (block[number % BLOCK] == null) {
        block[number % BLOCK] = rasterise(number, SIZES[sizeIndex]);
      }
      return block[number % BLOCK];
    }

    private Glyph rasterise(int number, int size) {
      Typeface.Bitmap bitmap = typeface.rasterise(number, size);
      if (bitmap == null) {
        return Glyph.BLANK;
      }
      float width = bitmap.pixels().width();
      float height = bitmap.pixels().height();
      return new Glyph(
          new Stamp(Image.of(bitmap.pixels())),
          (bitmap.left() + width / 2) / size,
          (bitmap.top() - height / 2) / size,
          width / size,
          height / size);
    }
  }

  /**
   * Picks the size at which to rasterise text that covers so many pixels per em. At 1.4 to 2 times
   * that, the linear filter gives an even result wherever a glyph falls between pixels.
   */
  static int sizeIndex(float pixelsPerEm) {
    int index = 0;
    while (index < SIZES.length - 1 && SIZES[index] < 1.4f * pixelsPerEm) {
      index++;
    }
    return index;
  }

  Face face(Font font) {
    return faces.computeIfAbsent(font, Face::new);
  }

  @Override
  public void close() {
    faces.values().forEach(face -> face.typeface.close());
  }
}
