package dev.bough.render.map;

import dev.bough.core.map.MapImage;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import dev.bough.render.internal.quad.Placement;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** The pictures of maps on one screen, and how they fill quads. */
final class MapImages {
  private final QuadStream stream;
  private final Map<MapImage, Image> images = new HashMap<>();
  private final Image white = Image.of(new Pixels(1, 1).fill(Color.WHITE));

  MapImages(QuadStream stream) {
    this.stream = stream;
  }

  /** Makes sure that the screen has the version of a picture that a newly read map describes. */
  void load(MapImage picture) {
    Image old = images.get(picture);
    Image image = imageOf(picture);
    if (old != null && !old.equals(image)) {
      stream.unload(old);
    }
    images.put(picture, image);
    Placement placement = stream.atlas().place(image);
    if (!picture.isBlank()
        && (placement.width() != picture.width() || placement.height() != picture.height())) {
      stream.unload(image);
      stream.atlas().place(image);
    }
  }

  /** Returns a number that changes whenever quads filled earlier may have become wrong. */
  int generation() {
    return stream.atlas().generation();
  }

  /**
   * Fills a quad with a region, cut to its picture in case that has shrunk since the map was read.
   */
  void fill(int[] quads, int at, MapImage.Region region, boolean smooth) {
    Image image = images.get(region.image());
    if (image == null) {
      image = imageOf(region.image());
      images.put(region.image(), image);
    }
    Placement placement = stream.atlas().place(image);
    placement.fill(quads, at, image);
    int x = Math.min(region.x(), placement.width() - 1);
    int y = Math.min(region.y(), placement.height() - 1);
    quads[at + Quad.FILL] += x | y << 16;
    quads[at + Quad.FILL + 1] =
        Math.min(region.width(), placement.width() - x)
            | Math.min(region.height(), placement.height() - y) << 16;
    quads[at + Quad.STYLE] |= smooth ? 0 : Quad.NEAREST;
  }

  private Image imageOf(MapImage picture) {
    ByteBuffer embedded = picture.embedded();
    if (picture.isBlank()) {
      return white;
    }
    if (embedded == null && picture.transparentRgb() < 0) {
      return Image.of(picture.file());
    }
    Pixels pixels =
        embedded == null ? Pixels.read(picture.file()) : Pixels.decode(embedded, picture.file());
    int[] rgba = pixels.rgba();
    for (int i = 0; i < rgba.length; i++) {
      rgba[i] = rgba[i] >>> 8 == picture.transparentRgb() ? 0 : rgba[i];
    }
    return Image.of(pixels);
  }
}
