package dev.bough.render.internal.font;

import dev.bough.render.image.Pixels;

/**
 * The picture of a glyph, with a clear border of one pixel in which a filter can fade it out.
 *
 * @param left the left edge, in pixels from the glyph's origin
 * @param top the top edge, in pixels above the glyph's origin
 */
public record GlyphPicture(Pixels pixels, float left, float top, float pixelsPerEm, Kind kind) {
  /** Transparent white, to which a coverage of 0 to 255 is added. */
  static final int WHITE = 0xFFFFFF00;

  // Fainter pixels are a halo or noise, and an outline that followed them would be ragged.
  private static final int FAINTEST_EDGE = 16;

  /** How a picture is tinted and enlarged. */
  public enum Kind {
    /** The coverage of an outline, whose edge can be sharpened. */
    STENCIL,
    /** A bitmap that is enlarged smoothly. */
    SMOOTH,
    /** A bitmap whose pixels stay square. */
    BLOCKY,
    /** An emoji, which keeps its own colours. */
    COLOURED
  }

  /** Returns the size that halving a fixed size leads to, while it stays at least as wanted. */
  static int halvedSize(int size, float wanted) {
    int halved = size;
    while (halved >= 4 && (halved >> 1) >= wanted) {
      halved /= 2;
    }
    return halved;
  }

  /** Halves the picture as often as it keeps at least so many pixels per em. */
  GlyphPicture shrunkTo(int size) {
    return pixelsPerEm >= 2 * size ? halved().shrunkTo(size) : this;
  }

  /** Returns the picture at half the resolution. */
  public GlyphPicture halved() {
    Pixels half = new Pixels((pixels.width() + 3) / 2, (pixels.height() + 3) / 2);
    for (int y = 1; y < half.height() - 1; y++) {
      for (int x = 1; x < half.width() - 1; x++) {
        half.rgba()[y * half.width() + x] = meanOfFour(2 * x - 1, 2 * y - 1);
      }
    }
    Kind filtered = kind == Kind.BLOCKY ? Kind.SMOOTH : kind;
    return new GlyphPicture(half, (left - 1) / 2, (top + 1) / 2, pixelsPerEm / 2, filtered);
  }

  /**
   * Returns a white silhouette that reaches so many ems further in every direction. Unlike stroking
   * the outline, this closes small counters cleanly, and it works on bitmaps too.
   */
  public GlyphPicture widened(float ems) {
    // A blocky font gets whole pixels, corners included, and no soft edge.
    boolean blocky = kind == Kind.BLOCKY;
    float radius = blocky ? Math.max(1, Math.round(ems * pixelsPerEm)) : ems * pixelsPerEm;
    int reach = (int) Math.ceil(radius);
    int side = 2 * reach + 1;
    int[] cone = new int[side * side];
    for (int i = 0; i < cone.length; i++) {
      int dx = i % side - reach;
      int dy = i / side - reach;
      cone[i] = blocky ? 0 : (int) (0xFF * (radius - Math.sqrt(dx * dx + dy * dy)));
    }
    Pixels wide = new Pixels(pixels.width() + 2 * reach, pixels.height() + 2 * reach);
    int[] out = wide.rgba();
    for (int y = 1; y < pixels.height() - 1; y++) {
      for (int x = 1; x < pixels.width() - 1; x++) {
        int alpha = alpha(x, y);
        int centre = (y + reach) * wide.width() + x + reach;
        out[centre] =
            Math.max(out[centre], alpha >= FAINTEST_EDGE && radius >= 1 && !blocky ? 0xFF : alpha);
        if (alpha >= FAINTEST_EDGE && isNearEdge(x, y)) {
          for (int row = 0; row < side; row++) {
            raise(out, (y + row) * wide.width() + x, cone, row * side, side, alpha);
          }
        }
      }
    }
    for (int i = 0; i < out.length; i++) {
      out[i] = WHITE | Math.min(0xFF, out[i]);
    }
    Kind white = kind == Kind.COLOURED ? Kind.SMOOTH : kind;
    return new GlyphPicture(wide, left - reach, top + reach, pixelsPerEm, white);
  }

  // A pixel that is covered by a share puts the edge that share of a pixel further out.
  private static void raise(int[] out, int at, int[] cone, int from, int length, int alpha) {
    for (int i = 0; i < length; i++) {
      out[at + i] = Math.max(out[at + i], cone[from + i] + alpha);
    }
  }

  private boolean isNearEdge(int x, int y) {
    return (alpha(x - 1, y) & alpha(x + 1, y) & alpha(x, y - 1) & alpha(x, y + 1)) != 0xFF;
  }

  private int alpha(int x, int y) {
    return pixels.rgba()[y * pixels.width() + x] & 0xFF;
  }

  // Colours are weighted by alpha, so that clear pixels leave no dark fringe.
  private int meanOfFour(int x, int y) {
    int red = 0;
    int green = 0;
    int blue = 0;
    int weight = 0;
    for (int corner = 0; corner < 4; corner++) {
      int rgba = pixels.rgba()[(y + corner / 2) * pixels.width() + x + corner % 2];
      int alpha = rgba & 0xFF;
      red += (rgba >>> 24) * alpha;
      green += (rgba >> 16 & 0xFF) * alpha;
      blue += (rgba >> 8 & 0xFF) * alpha;
      weight += alpha;
    }
    return weight == 0
        ? 0
        : (red / weight) << 24 | (green / weight) << 16 | (blue / weight) << 8 | (weight + 2) / 4;
  }
}
