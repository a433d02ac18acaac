package dev.bough.render.map;

import dev.bough.core.map.Tile;
import dev.bough.core.map.level.LevelObject;
import dev.bough.render.draw.Canvas;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.Stage;
import dev.bough.render.internal.quad.View;
import org.joml.Matrix3x2f;

/** Draws the tile of an object. */
final class TileObjectView extends MapView {
  private final Tile tile;
  private final boolean smooth;
  private final float[] local = new float[6];
  private final int[] quad = new int[Quad.INTS];
  private long nextFrame;
  private int generation;

  TileObjectView(LevelViews views, LevelObject object, Tile tile) {
    super(views, object.layer(), object.source().opacity());
    this.tile = tile;
    smooth = isSmooth(tile.tileset().properties());
    TileQuads.pose(tile, object.source().placeTile(source.map().grid(), new Matrix3x2f()), local);
  }

  @Override
  void drawPixels(Canvas canvas) {
    Stage stage = canvas.stage();
    float[] m = stage.matrix;
    for (int i = 0; i < 6; i += 2) {
      quad[i] =
          Float.floatToRawIntBits(
              m[0] * local[i] + m[2] * local[i + 1] + (i == Quad.CENTRE ? m[4] : 0));
      quad[i + 1] =
          Float.floatToRawIntBits(
              m[1] * local[i] + m[3] * local[i + 1] + (i == Quad.CENTRE ? m[5] : 0));
    }
    View view = stage.view;
    if (Quad.touches(quad, 0, view.eyeX, view.eyeY, view.reachX, view.reachY)) {
      if (views.millis() >= nextFrame || generation != views.images.generation()) {
        nextFrame = TileQuads.fill(quad, 0, tile, smooth, views);
        generation = views.images.generation();
      }
      quad[Quad.TINT] = rgba();
      stage.stream.add(quad, 0);
    }
  }
}
