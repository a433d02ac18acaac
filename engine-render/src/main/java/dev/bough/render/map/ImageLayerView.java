package dev.bough.render.map;

import dev.bough.core.map.MapImage;
import dev.bough.core.map.MapLayer;
import dev.bough.core.map.Properties;
import dev.bough.core.map.level.LevelLayer;
import dev.bough.render.draw.Canvas;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.Stage;
import dev.bough.render.internal.quad.View;
import java.util.Objects;

/** Draws the picture of an image layer, as often as it takes to fill the view where it repeats. */
final class ImageLayerView extends MapView {
  private static final int MOST_REPEATS = 2048;
  private static final float[] UPRIGHT = {1, 0, 0, 1, 0, 0};

  private final MapLayer.Picture picture;
  private final MapImage.Region region;
  private final boolean smooth;
  private final PixelView pixels = new PixelView();
  private final int[] quad = new int[Quad.INTS];

  ImageLayerView(LevelViews views, LevelLayer layer, MapLayer.Picture picture) {
    super(views, layer, 1);
    this.picture = picture;
    region = Objects.requireNonNull(picture.image()).whole();
    smooth = isSmooth(Properties.NONE);
  }

  @Override
  void drawPixels(Canvas canvas) {
    Stage stage = canvas.stage();
    if (!pixels.look(stage)) {
      return;
    }
    View view = pixels.view;
    float width = region.width();
    float height = region.height();
    float reachX = Math.min(view.reachX, MOST_REPEATS * width / 2);
    float reachY = Math.min(view.reachY, MOST_REPEATS * height / 2);
    int left = copyAt((view.eyeX - reachX) / width, picture.repeatsX(), 0, 1);
    int right = copyAt((view.eyeX + reachX) / width, picture.repeatsX(), -1, 0);
    int top = copyAt((-view.eyeY - reachY) / height, picture.repeatsY(), 0, 1);
    int bottom = copyAt((-view.eyeY + reachY) / height, picture.repeatsY(), -1, 0);
    views.images.fill(quad, 0, region, smooth);
    quad[Quad.TINT] = rgba();
    stage.stream.setView(view);
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) {
        Quad.pose(
            quad,
            0,
            UPRIGHT,
            (column + 0.5f) * width,
            -(row + 0.5f) * height,
            width / 2,
            height / 2);
        stage.stream.add(quad, 0);
      }
    }
    stage.stream.setView(stage.view);
  }

  private static int copyAt(float position, boolean repeats, int least, int most) {
    return (int)
        Math.floor(Math.max(repeats ? -1e6f : least, Math.min(repeats ? 1e6f : most, position)));
  }
}
