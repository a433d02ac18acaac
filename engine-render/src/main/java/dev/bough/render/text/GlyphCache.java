package dev.bough.render.text;

import dev.bough.render.internal.font.GlyphPicture;
import dev.bough.render.internal.font.Glyphs;
import dev.bough.render.internal.font.Typeface;
import dev.bough.render.internal.quad.Placement;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadStream;
import dev.bough.render.internal.quad.Shelves;
import dev.bough.render.internal.quad.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The glyphs that one screen has drawn, on a few sheets in its atlas. When those are full it starts
 * afresh, so neither animated sizes nor a stream of new characters make it grow.
 */
final class GlyphCache {
  static final int SHEET_SIDE = 1024;
  static final int MAX_SHEETS = 12;

  private static final int MAX_STRIKES = 1024;
  private static final int BLOCK = 256;
  private static final int CHAINS = 64;

  private final Stage stage;
  private final QuadStream stream;
  private final List<Placement> sheets = new ArrayList<>();
  private final List<Shelves> room = new ArrayList<>();
  // Chains by hash, since a map would need a key object for every look-up.
  private final @Nullable Strike[] strikes = new Strike[CHAINS];
  private int strikeCount;

  /**
   * A glyph on a sheet. The rectangle that it fills is in ems from its origin.
   *
   * @param corner the first int of a {@link Quad}'s fill
   * @param extent the second
   * @param sharpenAbove the pixels per em beyond which its edge is sharpened
   */
  record Glyph(
      int corner,
      int extent,
      int style,
      boolean coloured,
      float sharpenAbove,
      float centreX,
      float centreY,
      float halfWidth,
      float halfHeight) {
    static final Glyph BLANK = new Glyph(0, 0, 0, false, 0, 0, 0, 0, 0);

    boolean isBlank() {
      return extent == 0;
    }

    int styleAt(float pixelsPerEm) {
      return pixelsPerEm > sharpenAbove ? style | Quad.STENCIL : style;
    }
  }

  /** The glyphs of one face at one size and with one outline. It is void after a clearing. */
  final class Strike {
    private final Typeface face;
    private final int size;
    private final float outline;
    private final @Nullable Strike next;
    // By the high and the low byte of the glyph's number.
    private final Glyph[][] blocks = new Glyph[BLOCK][];

    private Strike(Typeface face, int size, float outline, @Nullable Strike next) {
      this.face = face;
      this.size = size;
      this.outline = outline;
      this.next = next;
    }

    /** Returns a glyph, or null if it is not loaded. */
    @Nullable Glyph ready(int number) {
      Glyph[] block = blocks[number >> 8];
      return block == null ? null : block[number & 0xFF];
    }

    /** Rasterises a glyph, or returns false if the cache must be cleared first. */
    boolean load(int number) {
      if (strikeCount > MAX_STRIKES) {
        return false;
      }
      GlyphPicture picture = number == Glyphs.BLANK ? null : face.rasterise(number, size);
      Glyph glyph = picture == null ? Glyph.BLANK : store(fitted(picture, outline));
      if (glyph != null) {
        if (blocks[number / BLOCK] == null) {
          blocks[number / BLOCK] = new Glyph[BLOCK];
        }
        blocks[number / BLOCK][number % BLOCK] = glyph;
      }
      return glyph != null;
    }
  }

  GlyphCache(Stage stage) {
    this.stage = stage;
    stream = stage.stream;
  }

  /** Returns a number that changes whenever the glyphs handed out so far become void. */
  int generation() {
    return stage.glyphGeneration;
  }

  int sheetCount() {
    return sheets.size();
  }

  /** Returns the strike for text of so many pixels per em on screen, with an outline in ems. */
  Strike strike(Typeface face, float pixelsPerEm, float outline) {
    int size = face.rasterSize(pixelsPerEm);
    int chain = (size + (int) (outline * 4099)) % CHAINS;
    for (Strike each = strikes[chain]; each != null; each = each.next) {
      if (each.face == face && each.size == size && each.outline == outline) {
        return each;
      }
    }
    Strike fresh = new Strike(face, size, outline, strikes[chain]);
    strikes[chain] = fresh;
    strikeCount++;
    return fresh;
  }

  /** Forgets every glyph, once the quads that show them are drawn. */
  void clear() {
    stream.flush();
    Arrays.fill(strikes, null);
    strikeCount = 0;
    room.clear();
    sheets.forEach(sheet -> room.add(new Shelves(sheet.width())));
    stage.glyphGeneration++;
  }

  private static GlyphPicture fitted(GlyphPicture picture, float outline) {
    int side = Math.max(picture.pixels().width(), picture.pixels().height());
    if (side + 2 * (outline * picture.pixelsPerEm() + 1) > SHEET_SIDE) {
      return fitted(picture.halved(), outline);
    }
    return outline > 0 ? picture.widened(outline) : picture;
  }

  private @Nullable Glyph store(GlyphPicture picture) {
    int width = picture.pixels().width();
    int height = picture.pixels().height();
    for (int index = 0; index < MAX_SHEETS; index++) {
      if (index == sheets.size()) {
        // The first, which is all that many games need, fits on a page below a picture of 1080
        // rows.
        int side = index == 0 ? SHEET_SIDE * 7 / 8 : SHEET_SIDE;
        sheets.add(stream.atlas().reserve("text", side, side));
        room.add(new Shelves(side));
      }
      int corner = room.get(index).take(width, height);
      if (corner != Shelves.FULL) {
        Placement sheet = sheets.get(index);
        stream.atlas().write(sheet, corner & 0xFFFF, corner >>> 16, picture.pixels());
        int filter = picture.kind() == GlyphPicture.Kind.BLOCKY ? Quad.NEAREST : 0;
        float size = picture.pixelsPerEm();
        return new Glyph(
            sheet.corner() + corner,
            width | height << 16,
            sheet.page() | filter | sheet.material() << Quad.MATERIAL_SHIFT,
            picture.kind() == GlyphPicture.Kind.COLOURED,
            picture.kind() == GlyphPicture.Kind.STENCIL ? size : Float.POSITIVE_INFINITY,
            (picture.left() + width / 2f) / size,
            (picture.top() - height / 2f) / size,
            width / 2f / size,
            height / 2f / size);
      }
    }
    return null;
  }
}
