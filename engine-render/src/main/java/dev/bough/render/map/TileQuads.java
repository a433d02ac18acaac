package dev.bough.render.map;

import dev.bough.core.map.MapImage;
import dev.bough.core.map.Tile;
import java.util.List;
import org.joml.Matrix3x2f;

/** Poses and animates the quad of one tile. */
final class TileQuads {
  private TileQuads() {}

  /** Turns a matrix from a tile's pixels, with y down, into the pose of its quad with y up. */
  static void pose(Tile tile, Matrix3x2f m, float[] out) {
    float halfWidth = tile.picture().width() / 2f;
    float halfHeight = tile.picture().height() / 2f;
    out[0] = m.m00 * halfWidth;
    out[1] = -m.m01 * halfWidth;
    out[2] = -m.m10 * halfHeight;
    out[3] = m.m11 * halfHeight;
    out[4] = m.m00 * halfWidth + m.m10 * halfHeight + m.m20;
    out[5] = -(m.m01 * halfWidth + m.m11 * halfHeight + m.m21);
  }

  /** Fills a quad with what a tile shows at a time, and returns the time of its next frame. */
  static long fill(int[] quads, int at, Tile tile, boolean smooth, LevelViews views) {
    List<Tile.Frame> frames = tile.frames();
    long cycle = 0;
    for (int i = 0; i < frames.size(); i++) {
      Tile.Frame frame = frames.get(i);
      cycle += frame.millis();
      // As in Tiled, a frame of no length ends the animation.
      if (frame.millis() == 0 && views.millis() >= cycle) {
        views.images.fill(quads, at, frame.picture(), smooth);
        return Long.MAX_VALUE;
      }
    }
    long end = frames.isEmpty() ? Long.MAX_VALUE : views.millis() - views.millis() % cycle;
    MapImage.Region picture = tile.picture();
    for (int i = 0; end <= views.millis(); i++) {
      picture = frames.get(i).picture();
      end += frames.get(i).millis();
    }
    views.images.fill(quads, at, picture, smooth);
    return end;
  }
}
