package dev.bough.render.internal.font;

import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.render.internal.natives.Natives;
import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A TrueType or OpenType font, shaped by HarfBuzz and drawn by FreeType. */
final class OpenTypeface implements Typeface {
  private static final int COLLECTION = 0x74746366;
  // Version 1.0, "OTTO" and "true".
  private static final Set<Integer> VERSIONS = Set.of(0x10000, 0x4F54544F, 0x74727565);

  private final ByteBuffer data;
  private final Rasteriser rasteriser;
  private final Shaper shaper;
  private final Metrics metrics;
  private final PlainText plain;

  OpenTypeface(AssetFile file) {
    byte[] bytes = file.readBytes();
    if (!hasWholeTables(ByteBuffer.wrap(bytes))) {
      throw new AssetException(
          file, "not a whole TrueType font. Use a .ttf, .otf, .ttc or BMFont .fnt file.");
    }
    Natives.configure();
    data = memAlloc(bytes.length).put(0, bytes);
    try {
      rasteriser = new Rasteriser(file, data);
    } catch (AssetException e) {
      memFree(data);
      throw e;
    }
    shaper = new Shaper(data);
    metrics = shaper.metrics();
    plain = new PlainText(shaper);
  }

  @Override
  public Metrics metrics() {
    return metrics;
  }

  @Override
  public boolean covers(int codePoint) {
    return shaper.glyphOf(codePoint) != 0;
  }

  @Override
  public void shape(char[] text, int lineStart, int lineEnd, int start, int end, Glyphs out) {
    shaper.shape(text, lineStart, lineEnd, start, end, out);
  }

  @Override
  public boolean shapePlain(char[] text, int start, int end, Glyphs out) {
    return plain.shape(text, start, end, out);
  }

  @Override
  public int rasterSize(float pixelsPerEm) {
    return rasteriser.sizeFor(pixelsPerEm);
  }

  @Override
  public @Nullable GlyphPicture rasterise(int glyph, int size) {
    return rasteriser.draw(glyph, size);
  }

  @Override
  public void close() {
    shaper.close();
    rasteriser.close();
    memFree(data);
  }

  // Both libraries pass over a table that is cut off, which would lose kerning or glyphs silently.
  private static boolean hasWholeTables(ByteBuffer file) {
    try {
      int font = file.getInt(0) == COLLECTION ? file.getInt(12) : 0;
      int tables = Short.toUnsignedInt(file.getShort(font + 4));
      for (int entry = font + 12; entry < font + 12 + 16 * tables; entry += 16) {
        long offset = Integer.toUnsignedLong(file.getInt(entry + 8));
        if (offset + Integer.toUnsignedLong(file.getInt(entry + 12)) > file.limit()) {
          return false;
        }
      }
      return VERSIONS.contains(file.getInt(font));
    } catch (IndexOutOfBoundsException e) {
      return false;
    }
  }
}
