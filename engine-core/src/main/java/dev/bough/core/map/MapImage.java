package dev.bough.core.map;

import dev.bough.core.asset.AssetFile;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A picture that a map uses, with its real size in pixels.
 *
 * @param file the picture's file, or the file in which it is embedded
 * @param transparentRgb the colour {@code 0xRRGGBB} that counts as transparent, or -1
 * @param embedded the bytes of an embedded picture, or null
 */
public record MapImage(
    AssetFile file, int width, int height, int transparentRgb, @Nullable ByteBuffer embedded) {
  /** A rectangle of a picture, in pixels from its top left. */
  public record Region(MapImage image, int x, int y, int width, int height) {}

  /** Returns the white picture that Tiled shows for a tile which has lost its own. */
  public static MapImage blank(AssetFile file, int width, int height) {
    return new MapImage(file, width, height, -1, ByteBuffer.allocate(0));
  }

  /** Returns whether this is a {@link #blank}. */
  public boolean isBlank() {
    return embedded != null && !embedded.hasRemaining();
  }

  /** Returns all of this picture. */
  public Region whole() {
    return new Region(this, 0, 0, width, height);
  }

  // Hashing the bytes would read a whole picture for each look-up.
  @Override
  public int hashCode() {
    return (file.hashCode() * 31 + width) * 31
        + height
        + (embedded == null ? 0 : embedded.remaining());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof MapImage image
            && file.equals(image.file)
            && width == image.width
            && height == image.height
            && transparentRgb == image.transparentRgb
            && Objects.equals(embedded, image.embedded));
  }
}
