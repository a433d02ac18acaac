package dev.bough.render.image;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Names a picture to draw, or a rectangle of one. It is a small immutable value that reads nothing:
 * a screen loads each source once, when it first draws it, however many images name it.
 */
public final class Image {
  // Shorts and a bare source keep this at 24 bytes, since every sprite may have one of its own.
  private final Object source;
  private final short x;
  private final short y;
  private final short width;
  private final short height;
  private final boolean nearest;

  private Image(Object source, int x, int y, int width, int height, boolean nearest) {
    this.source = Objects.requireNonNull(source, "source");
    this.x = (short) x;
    this.y = (short) y;
    this.width = (short) width;
    this.height = (short) height;
    this.nearest = nearest;
  }

  /** Names a PNG or JPEG file on the class path or, failing that, under the working folder. */
  public static Image of(String path) {
    return of(AssetFile.of(path));
  }

  /** Names a PNG or JPEG file. */
  public static Image of(AssetFile file) {
    return new Image(file, 0, 0, 0, 0, false);
  }

  /** Names a picture in memory. Edits made after it was first drawn show after it is unloaded. */
  public static Image of(Pixels pixels) {
    return new Image(pixels, 0, 0, 0, 0, false);
  }

  /**
   * Returns a rectangle of this image, in pixels from its top left. Nothing outside the rectangle
   * is ever sampled, so sheets need no padding. One that overhangs its source is refused when it is
   * first drawn.
   */
  public Image region(int x, int y, int width, int height) {
    int maxX = isWhole() ? Pixels.MAX_SIDE : this.width;
    int maxY = isWhole() ? Pixels.MAX_SIDE : this.height;
    if (x < 0 || y < 0 || width < 1 || height < 1 || width > maxX - x || height > maxY - y) {
      throw new IllegalArgumentException(
          "Cannot take %sx%s pixels at (%s, %s) from %s: a region must be inside it and not empty."
              .formatted(width, height, x, y, this));
    }
    return new Image(source, this.x + x, this.y + y, width, height, nearest);
  }

  /** Returns this image with another filter. Regions taken from it keep the filter. */
  public Image filter(Filter filter) {
    return new Image(source, x, y, width, height, filter.equals(Filter.NEAREST));
  }

  /** Returns the filter. */
  public Filter filter() {
    return nearest ? Filter.NEAREST : Filter.LINEAR;
  }

  /** Returns the {@link AssetFile} or {@link Pixels} behind this image and all its regions. */
  public Object source() {
    return source;
  }

  /**
   * Returns the whole source's pixels, decoding it afresh if it is a file.
   *
   * @throws AssetException if the file is missing, damaged or too large
   */
  public Pixels readSource() {
    return source instanceof AssetFile file ? Pixels.read(file) : (Pixels) source;
  }

  /** Returns whether this is all of its source, whatever size that turns out to be. */
  public boolean isWhole() {
    return width == 0;
  }

  /** Returns the region's left edge in its source, in pixels. */
  public int regionX() {
    return x;
  }

  /** Returns the region's top edge in its source, in pixels. */
  public int regionY() {
    return y;
  }

  /** Returns the region's width in pixels, or 0 for a whole source. */
  public int regionWidth() {
    return width;
  }

  /** Returns the region's height in pixels, or 0 for a whole source. */
  public int regionHeight() {
    return height;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Image image
        && x == image.x
        && y == image.y
        && width == image.width
        && height == image.height
        && nearest == image.nearest
        && source.equals(image.source);
  }

  @Override
  public int hashCode() {
    return ((source.hashCode() * 31 + x) * 8191 + y) * 31 + width + 127 * height;
  }

  @Override
  public String toString() {
    return isWhole()
        ? source.toString()
        : "%s [%sx%s at (%s, %s)]".formatted(source, width, height, x, y);
  }
}
