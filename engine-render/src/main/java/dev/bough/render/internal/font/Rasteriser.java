package dev.bough.render.internal.font;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.freetype.FreeType.*;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.render.image.Pixels;
import dev.bough.render.internal.font.GlyphPicture.Kind;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Bitmap_Size;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;

/**
 * Draws the glyphs of one font with FreeType, unhinted, so that they keep their shape at any size.
 */
final class Rasteriser implements AutoCloseable {
  private static final int[] SIZES = {
    2, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64, 91, 128, 181, 256, 362
  };
  private static final int LARGEST_EXACT = 64;
  private static final int LARGEST_SIDE = 4096;

  private final AssetFile file;
  private final long library;
  private final FT_Face face;
  // Pixels per em of a font that has only bitmaps, such as colour emoji; 0 if it has outlines.
  private final int fixedSize;
  private int currentSize;

  /** Opens the first font in the data, which must outlive this. */
  Rasteriser(AssetFile file, ByteBuffer data) {
    this.file = file;
    try (MemoryStack stack = stackPush()) {
      PointerBuffer handle = stack.mallocPointer(1);
      check(FT_Init_FreeType(handle), "it");
      library = handle.get(0);
      try {
        check(FT_New_Memory_Face(library, data, 0, handle), "it");
        face = FT_Face.create(handle.get(0));
        fixedSize = FT_IS_SCALABLE(face) ? 0 : selectLargestBitmaps();
      } catch (AssetException e) {
        FT_Done_FreeType(library);
        throw e;
      }
    }
  }

  /**
   * At 1.4 to 2 times the size on screen, the linear filter gives an even result wherever a glyph
   * falls between pixels. At exactly twice, a glyph that is on the pixel grid loses nothing.
   */
  int sizeFor(float pixelsPerEm) {
    if (fixedSize > 0) {
      return GlyphPicture.halvedSize(fixedSize, pixelsPerEm);
    }
    int whole = Math.round(pixelsPerEm);
    if (whole > 0 && whole <= LARGEST_EXACT && Math.abs(pixelsPerEm - whole) < 1e-3f) {
      return 2 * whole;
    }
    int index = 0;
    while (index < SIZES.length - 1 && SIZES[index] < 1.4f * pixelsPerEm) {
      index++;
    }
    return SIZES[index];
  }

  @Nullable GlyphPicture draw(int glyph, int size) {
    if (fixedSize == 0 && size != currentSize) {
      check(FT_Set_Pixel_Sizes(face, 0, size), "it");
      currentSize = size;
    }
    int flags = FT_LOAD_NO_HINTING | FT_LOAD_COLOR | FT_LOAD_NO_SVG;
    int error = FT_Load_Glyph(face, glyph, flags | (fixedSize == 0 ? FT_LOAD_NO_BITMAP : 0));
    if (error != 0 && fixedSize > 0) {
      return null; // Such a font has no bitmap for its space or its missing-character glyph.
    }
    check(error, "glyph " + glyph);
    FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
    // Loading gives the bitmap's size, before any memory is spent on it.
    if (Math.max(slot.bitmap().width(), slot.bitmap().rows()) > LARGEST_SIDE) {
      throw damaged("glyph " + glyph + " is far larger than its em");
    }
    check(FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL), "glyph " + glyph);
    FT_Bitmap bitmap = slot.bitmap();
    if (bitmap.width() == 0 || bitmap.rows() == 0) {
      return null;
    }
    Kind kind =
        bitmap.pixel_mode() == FT_PIXEL_MODE_BGRA
            ? Kind.COLOURED
            : fixedSize > 0 ? Kind.BLOCKY : Kind.STENCIL;
    int drawnSize = fixedSize > 0 ? fixedSize : size;
    return new GlyphPicture(
            copy(bitmap), slot.bitmap_left() - 1, slot.bitmap_top() + 1, drawnSize, kind)
        .shrunkTo(size);
  }

  @Override
  public void close() {
    FT_Done_FreeType(library);
  }

  private int selectLargestBitmaps() {
    FT_Bitmap_Size.Buffer sizes = face.available_sizes();
    if (sizes == null || face.num_fixed_sizes() == 0) {
      throw damaged("it has neither outlines nor bitmaps");
    }
    int largest = 0;
    for (int i = 1; i < face.num_fixed_sizes(); i++) {
      largest = sizes.get(i).y_ppem() > sizes.get(largest).y_ppem() ? i : largest;
    }
    check(FT_Select_Size(face, largest), "its bitmaps");
    return Math.max(1, (int) (sizes.get(largest).y_ppem() / 64));
  }

  private Pixels copy(FT_Bitmap bitmap) {
    int mode = bitmap.pixel_mode();
    int pitch = bitmap.pitch();
    int rows = bitmap.rows();
    int width = bitmap.width();
    if (Math.max(width, rows) > LARGEST_SIDE) {
      throw damaged("a glyph is far larger than its em");
    }
    ByteBuffer bytes = Objects.requireNonNull(bitmap.buffer(pitch * rows));
    Pixels pixels = new Pixels(width + 2, rows + 2);
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < width; x++) {
        pixels.rgba()[(y + 1) * pixels.width() + x + 1] =
            switch (mode) {
              case FT_PIXEL_MODE_BGRA -> straight(bytes, y * pitch + 4 * x);
              case FT_PIXEL_MODE_MONO -> coverage(bytes, y * pitch, x, 1);
              case FT_PIXEL_MODE_GRAY2 -> coverage(bytes, y * pitch, x, 2);
              case FT_PIXEL_MODE_GRAY4 -> coverage(bytes, y * pitch, x, 4);
              default -> coverage(bytes, y * pitch, x, 8);
            };
      }
    }
    return pixels;
  }

  private static int coverage(ByteBuffer bytes, int row, int x, int bits) {
    int full = (1 << bits) - 1;
    int level = bytes.get(row + x * bits / 8) >> (8 - bits - x * bits % 8) & full;
    return GlyphPicture.WHITE | level * 0xFF / full;
  }

  // FreeType's colours are premultiplied.
  private static int straight(ByteBuffer bgra, int at) {
    int alpha = bgra.get(at + 3) & 0xFF;
    int rgba = alpha;
    for (int channel = 0; channel < 3 && alpha > 0; channel++) {
      rgba |= Math.min(0xFF, (bgra.get(at + channel) & 0xFF) * 0xFF / alpha) << (8 + 8 * channel);
    }
    return rgba;
  }

  private void check(int error, String what) {
    if (error != 0) {
      throw damaged("FreeType cannot read %s (error 0x%02X)".formatted(what, error));
    }
  }

  private AssetException damaged(String problem) {
    return new AssetException(file, "the font is damaged: " + problem + ". Get a fresh copy.");
  }
}
