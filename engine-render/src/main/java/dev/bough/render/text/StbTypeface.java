package dev.bough.render.text;

import static org.lwjgl.stb.STBTruetype.*;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memCalloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.render.image.Pixels;
import dev.bough.render.internal.natives.Natives;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBTTFontinfo;

/** A typeface on stb_truetype: one glyph for each code point, left to right, with pair kerning. */
final class StbTypeface implements Typeface {
  private static final int TAB_SPACES = 4;

  private final ByteBuffer data;
  private final STBTTFontinfo info;
  private final float emsPerUnit;
  private final float capHeight;
  private final float lineHeight;
  private final int[] first = {0};
  private final int[] second = {0};
  private final int[] third = {0};
  private final int[] fourth = {0};

  StbTypeface(AssetFile file) {
    byte[] bytes = file.readBytes();
    if (!hasWholeTables(ByteBuffer.wrap(bytes))) {
      throw unusable(file);
    }
    Natives.configure();
    data = memAlloc(bytes.length).put(0, bytes);
    info = STBTTFontinfo.calloc();
    if (!stbtt_InitFont(info, data)) {
      info.free();
      memFree(data);
      throw unusable(file);
    }
    emsPerUnit = stbtt_ScaleForMappingEmToPixels(info, 1);
    stbtt_GetFontVMetrics(info, first, second, third);
    int ascent = first[0];
    lineHeight = (ascent - second[0] + third[0]) * emsPerUnit;
    boolean hasCapital = stbtt_GetCodepointBox(info, 'H', first, second, third, fourth);
    capHeight = (hasCapital ? fourth[0] : ascent) * emsPerUnit;
  }

  @Override
  public float capHeight() {
    return capHeight;
  }

  @Override
  public float lineHeight() {
    return lineHeight;
  }

  @Override
  public float shape(CharSequence text, int start, int end, GlyphSink sink) {
    long pen = 0;
    int previous = -1;
    for (int i = start; i < end; ) {
      int codePoint = Character.codePointAt(text, i);
      i += Character.charCount(codePoint);
      boolean tab = codePoint == '\t';
      int type = Character.getType(codePoint);
      if (tab || (type != Character.CONTROL && type != Character.FORMAT)) {
        int glyph = stbtt_FindGlyphIndex(info, tab ? ' ' : codePoint);
        pen += previous < 0 ? 0 : stbtt_GetGlyphKernAdvance(info, previous, glyph);
        sink.glyph(glyph, pen * emsPerUnit, 0);
        stbtt_GetGlyphHMetrics(info, glyph, first, second);
        pen += (long) first[0] * (tab ? TAB_SPACES : 1);
        previous = glyph;
      }
    }
    return pen * emsPerUnit;
  }

  @Override
  public @Nullable Bitmap rasterise(int glyph, int pixelsPerEm) {
    float scale = emsPerUnit * pixelsPerEm;
    stbtt_GetGlyphBitmapBox(info, glyph, scale, scale, first, second, third, fourth);
    int width = third[0] - first[0];
    int height = fourth[0] - second[0];
    if (width <= 0 || height <= 0) {
      return null;
    }
    // A clear border lets the filter fade the outermost pixels out.
    Pixels pixels = new Pixels(width + 2, height + 2);
    ByteBuffer coverage = memCalloc(width * height);
    stbtt_MakeGlyphBitmap(info, coverage, width, height, width, scale, scale, glyph);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        pixels.rgba()[(y + 1) * pixels.width() + x + 1] =
            0xFFFFFF00 | (coverage.get(y * width + x) & 0xFF);
      }
    }
    memFree(coverage);
    return new Bitmap(pixels, first[0] - 1, 1 - second[0]);
  }

  @Override
  public void close() {
    info.free();
    memFree(data);
  }

  // stb trusts the table directory, so a cut-off or wrong file would be read past its end.
  private static boolean hasWholeTables(ByteBuffer file) {
    int tables = file.limit() < 12 ? 0 : Short.toUnsignedInt(file.getShort(4));
    if (tables == 0 || 12 + 16 * tables > file.limit()) {
      return false;
    }
    for (int entry = 12; entry < 12 + 16 * tables; entry += 16) {
      long offset = Integer.toUnsignedLong(file.getInt(entry + 8));
      if (offset + Integer.toUnsignedLong(file.getInt(entry + 12)) > file.limit()) {
        return false;
      }
    }
    return true;
  }

  private static AssetException unusable(AssetFile file) {
    return new AssetException(file, "not a whole TrueType font. Use a .ttf or .otf file.");
  }
}
