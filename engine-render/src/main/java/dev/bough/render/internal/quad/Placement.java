package dev.bough.render.internal.quad;

import dev.bough.render.image.Filter;
import dev.bough.render.image.Image;

/**
 * Where the pixels of one source lie on the device.
 *
 * @param material the index of the material that draws from its texture
 * @param corner its top left on its page, as x | y << 16
 * @param cuts whether a region that overhangs is cut to fit, and not refused
 */
public record Placement(int material, int page, int corner, int width, int height, boolean cuts) {
  Placement(int material, int page, int corner, int width, int height) {
    this(material, page, corner, width, height, false);
  }

  Placement forgiving() {
    return new Placement(material, page, corner, width, height, true);
  }

  /** Returns the width in pixels of an image of this source. */
  public int widthOf(Image image) {
    return image.isWhole() ? width : image.fullWidth();
  }

  /** Returns the height in pixels of an image of this source. */
  public int heightOf(Image image) {
    return image.isWhole() ? height : image.fullHeight();
  }

  /** Fills a quad with an image of this source. */
  public void fill(int[] quads, int at, Image image) {
    int wide = image.isWhole() ? width : image.regionWidth();
    int high = image.isWhole() ? height : image.regionHeight();
    if (!cuts && (image.regionX() + wide > width || image.regionY() + high > height)) {
      throw new IllegalArgumentException(
          "Cannot draw %s: the picture is only %sx%s pixels. Give a region inside it."
              .formatted(image, width, height));
    }
    int filter =
        image.filter() == Filter.NEAREST
            ? Quad.NEAREST
            : image.filter() == Filter.SMOOTH ? Quad.SMOOTH : 0;
    int turn = image.turn() == 0 ? 0 : image.turn() > 0 ? Quad.CLOCKWISE : Quad.ANTICLOCKWISE;
    int x = Math.min(image.regionX(), width - 1);
    int y = Math.min(image.regionY(), height - 1);
    quads[at + Quad.FILL] = corner + (x | y << 16);
    quads[at + Quad.FILL + 1] = Math.min(wide, width - x) | Math.min(high, height - y) << 16;
    quads[at + Quad.STYLE] = page | filter | turn | material << Quad.MATERIAL_SHIFT;
  }
}
