package dev.bough.examples.maps;

import dev.bough.core.asset.AssetException;
import dev.bough.core.map.Area;
import dev.bough.core.map.MapLayer;
import dev.bough.core.map.TileMap;
import dev.bough.core.map.level.Level;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.image.Color;
import dev.bough.render.image.Pixels;
import dev.bough.render.map.Backdrop;
import dev.bough.render.screen.Offscreen;

/** Draws a whole map at 1:1 as Tiled exports it, in pieces that any driver has room for. */
final class MapPicture {
  private static final int PIECE = 2048;

  private MapPicture() {}

  static Pixels of(TileMap map, boolean objects) {
    Area area =
        map.pictureBounds(layer -> objects || !(layer.content() instanceof MapLayer.ObjectList));
    Pixels whole = blank(map, Math.max(1, (int) area.width()), Math.max(1, (int) area.height()));
    int width = Math.min(PIECE, whole.width());
    int height = Math.min(PIECE, whole.height());
    try (Offscreen screen = Offscreen.open(width, height);
        Scene scene = Scene.builder().frame(new RenderSystem(screen)).build()) {
      screen.setBackground(Color.CLEAR);
      Level level = Level.loader().pixelsPerMetre(1).load(scene, map);
      level.setParallax(false);
      level
          .objects()
          .forEach(object -> object.node().setVisible(objects && object.node().isVisible()));
      scene.sync();
      level.node().remove(Backdrop.class);
      Node camera = scene.spawn("camera").add(Camera.ofHeight(height));
      for (int top = 0; top < whole.height(); top += height) {
        for (int left = 0; left < whole.width(); left += width) {
          camera.at(area.minX() + left + width / 2f, -(area.minY() + top + height / 2f));
          screen.beginFrame();
          scene.frame(0, 1);
          screen.present();
          paste(screen.screenshot(), whole, left, top);
        }
      }
    }
    return whole;
  }

  private static Pixels blank(TileMap map, int width, int height) {
    long room = Math.min(Pixels.MAX_AREA, Runtime.getRuntime().maxMemory() / 16);
    if (Math.max(width, height) > Pixels.MAX_SIDE || (long) width * height > room) {
      throw new AssetException(
          map.file(),
          "its picture would be %sx%s pixels, and the limit is %s a side and, with this heap, %s in all. Leave out --screenshot to view it."
              .formatted(width, height, Pixels.MAX_SIDE, room));
    }
    return new Pixels(width, height);
  }

  private static void paste(Pixels piece, Pixels whole, int left, int top) {
    int width = Math.min(piece.width(), whole.width() - left);
    for (int y = 0; y < Math.min(piece.height(), whole.height() - top); y++) {
      System.arraycopy(
          piece.rgba(), y * piece.width(), whole.rgba(), (top + y) * whole.width() + left, width);
    }
  }
}
