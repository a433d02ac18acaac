package dev.bough.render.internal.font;

import dev.bough.core.asset.AssetException;
import dev.bough.render.image.Pixels;
import dev.bough.render.internal.font.GlyphPicture.Kind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A BMFont: one picture for each character, with pair kerning. */
final class BitmapTypeface implements Typeface {
  private static final int NO_BREAK_SPACE = 0xA0;
  private static final int LARGEST_SIDE = 4096;

  private final BmFont font;
  private final int size;
  private final Map<Integer, Pixels> pages = new HashMap<>();
  // A glyph's number is its index in these two.
  private final int[] codePoints;
  private final BmFont.Char[] chars;
  // Sorted: first glyph << 32 | second glyph << 16 | amount.
  private final long[] kernings;
  private final int missing;
  private final Metrics metrics;

  BitmapTypeface(BmFont font) {
    this.font = font;
    // A negative size means that the exporter matched the em, not the cell.
    size = font.size != 0 ? Math.abs(font.size) : font.lineHeight;
    BmFont.Char space = font.chars.computeIfAbsent((int) ' ', c -> BmFont.Char.blank(size / 3));
    font.chars.putIfAbsent(NO_BREAK_SPACE, space);
    if (font.chars.size() >= Glyphs.BLANK) {
      throw new AssetException(
          font.file, "has more than 65,000 characters. Split it into fallbacks.");
    }
    font.chars.forEach(this::checkPicture);
    codePoints = font.chars.keySet().stream().mapToInt(Integer::intValue).toArray();
    chars = font.chars.values().toArray(BmFont.Char[]::new);
    kernings =
        font.kernings.stream()
            .filter(each -> covers(each.first()) && covers(each.second()))
            .mapToLong(each -> key(find(each.first()), find(each.second())) | (char) each.amount())
            .sorted()
            .toArray();
    // BMFont gives its missing-character glyph the id -1, and Hiero gives it 0.
    missing = firstPicture(-1, 0, '?', ' ');
    metrics =
        new Metrics(
            (float) font.base / size, capHeight(), (float) font.lineHeight / size, 1f / size);
  }

  @Override
  public Metrics metrics() {
    return metrics;
  }

  @Override
  public boolean covers(int codePoint) {
    return find(codePoint) >= 0;
  }

  @Override
  public void shape(char[] text, int lineStart, int lineEnd, int start, int end, Glyphs out) {
    boolean backwards = out.isRunRightToLeft();
    int previous = -1;
    int previousAt = 0;
    for (int done = 0; done < end - start; ) {
      int codePoint =
          backwards
              ? Character.codePointBefore(text, end - done, start)
              : Character.codePointAt(text, start + done, end);
      int at = backwards ? end - done - Character.charCount(codePoint) : start + done;
      done += Character.charCount(codePoint);
      int glyph = glyphFor(codePoint);
      if (previous >= 0) {
        add(previous, previousAt, glyph, out);
      }
      previous = glyph;
      previousAt = at;
    }
    if (previous >= 0) {
      add(previous, previousAt, Glyphs.BLANK, out);
    }
  }

  @Override
  public boolean shapePlain(char[] text, int start, int end, Glyphs out) {
    for (int i = start; i < end; i++) {
      if (text[i] < ' ' || text[i] > '~' || !covers(text[i])) {
        return false;
      }
    }
    shape(text, start, end, start, end, out);
    return true;
  }

  @Override
  public int rasterSize(float pixelsPerEm) {
    return GlyphPicture.halvedSize(size, pixelsPerEm);
  }

  @Override
  public @Nullable GlyphPicture rasterise(int glyph, int wanted) {
    BmFont.Char c = chars[glyph];
    if (c.isBlank()) {
      return null;
    }
    Pixels page = Objects.requireNonNull(pages.get(c.page()));
    Pixels pixels = new Pixels(c.width() + 2, c.height() + 2);
    for (int y = 0; y < c.height(); y++) {
      for (int x = 0; x < c.width(); x++) {
        int rgba = page.rgba()[(c.y() + y) * page.width() + c.x() + x];
        pixels.rgba()[(y + 1) * pixels.width() + x + 1] = font.packed ? unpack(rgba, c) : rgba;
      }
    }
    Kind kind = font.smooth ? Kind.SMOOTH : Kind.BLOCKY;
    return new GlyphPicture(pixels, c.offsetX() - 1, font.base - c.offsetY() + 1, size, kind)
        .shrunkTo(wanted);
  }

  @Override
  public void close() {}

  private int find(int codePoint) {
    return Arrays.binarySearch(codePoints, codePoint);
  }

  private int glyphFor(int codePoint) {
    int glyph = find(codePoint);
    if (glyph >= 0) {
      return glyph;
    }
    int type = Character.getType(codePoint);
    return type == Character.FORMAT || type == Character.NON_SPACING_MARK ? Glyphs.BLANK : missing;
  }

  private void add(int glyph, int at, int next, Glyphs out) {
    int advance = glyph == Glyphs.BLANK ? 0 : chars[glyph].advance() + kerning(glyph, next);
    out.add(glyph, at, (float) advance / size, 0, 0);
  }

  private int kerning(int first, int second) {
    long key = key(first, second);
    int found = Arrays.binarySearch(kernings, key);
    int at = found >= 0 ? found : -found - 1;
    return at < kernings.length && kernings[at] >> 16 == key >> 16 ? (short) kernings[at] : 0;
  }

  private static long key(int first, int second) {
    return (long) first << 32 | (long) second << 16;
  }

  private int firstPicture(int... candidates) {
    for (int codePoint : candidates) {
      if (covers(codePoint) && !chars[find(codePoint)].isBlank()) {
        return find(codePoint);
      }
    }
    return find(' ');
  }

  // A character's rectangle takes in padding, so the height is that of its solid part.
  private float capHeight() {
    GlyphPicture capital = rasterise(firstPicture('H', 'E', 'B', 'A', '1'), size);
    int[] rgba = capital == null ? new int[0] : capital.pixels().rgba();
    for (int i = 0; capital != null && i < rgba.length; i++) {
      if ((rgba[i] & 0xFF) >= 0x80) {
        int row = i / capital.pixels().width();
        return (capital.top() - row) / size;
      }
    }
    return (float) font.base / size;
  }

  private static int unpack(int rgba, BmFont.Char c) {
    return switch (c.channels()) {
      case 1 -> GlyphPicture.WHITE | rgba >> 8;
      case 2 -> GlyphPicture.WHITE | rgba >> 16;
      case 4 -> GlyphPicture.WHITE | rgba >> 24;
      case 8 -> GlyphPicture.WHITE | rgba;
      default -> rgba;
    };
  }

  private void checkPicture(int codePoint, BmFont.Char c) {
    if (c.isBlank()) {
      return;
    }
    String name = font.pages.get(c.page());
    if (name == null) {
      throw refusal(codePoint, "is on page " + c.page() + ", which the file does not list");
    }
    Pixels page = pages.computeIfAbsent(c.page(), id -> readPage(name));
    if (Math.min(c.x(), c.y()) < 0
        || c.x() + c.width() > page.width()
        || c.y() + c.height() > page.height()) {
      throw refusal(
          codePoint,
          "lies outside %s, which is %sx%s pixels".formatted(name, page.width(), page.height()));
    }
    if (Math.max(c.width(), c.height()) > LARGEST_SIDE) {
      throw refusal(codePoint, "is more than " + LARGEST_SIDE + " pixels a side");
    }
  }

  private AssetException refusal(int codePoint, String problem) {
    return new AssetException(
        font.file, "char " + codePoint + " " + problem + ". Export the font again.");
  }

  // An 8-bit page has no alpha: it shows white letters on black.
  private Pixels readPage(String name) {
    Pixels page;
    try {
      page = Pixels.read(font.file.sibling(name));
    } catch (AssetException | IllegalArgumentException e) {
      throw new AssetException(font.file, "needs its page " + e.getMessage(), e);
    }
    int[] rgba = page.rgba();
    if (!font.packed && Arrays.stream(rgba).allMatch(p -> p == ((p >>> 24) * 0x01010100 | 0xFF))) {
      Arrays.setAll(rgba, i -> GlyphPicture.WHITE | rgba[i] >>> 24);
    }
    return page;
  }
}
