package dev.bough.render.map;

import dev.bough.core.map.LayerLook;
import dev.bough.core.map.Properties;
import dev.bough.core.map.TileMap;
import dev.bough.core.map.level.LevelLayer;
import dev.bough.render.draw.Canvas;
import dev.bough.render.draw.Drawable;
import dev.bough.render.effect.Blend;
import dev.bough.render.image.Color;
import dev.bough.render.internal.quad.Stage;
import dev.bough.render.internal.quad.View;
import org.joml.Matrix3x2f;

/**
 * Draws a layer or an object of a level. It starts with the tint, opacity and blend mode that the
 * map gives it, and is made anew when the level's map is swapped.
 */
public abstract sealed class MapView extends Drawable<MapView>
    permits TileLayerView, ImageLayerView, TileObjectView, TextObjectView {
  final LevelViews views;
  final LevelLayer source;

  private final Matrix3x2f levelToWorld = new Matrix3x2f();
  private final float metresPerPixel;

  MapView(LevelViews views, LevelLayer source, float opacity) {
    this.views = views;
    this.source = source;
    metresPerPixel = 1 / source.level().pixelsPerMetre();
    LayerLook look = source.look();
    Color tint = new Color(look.rgba());
    layer(source.drawLayer());
    blend(
        switch (look.blendMode()) {
          case "add" -> Blend.ADD;
          case "multiply" -> Blend.MULTIPLY;
          case "screen" -> Blend.SCREEN;
          default -> Blend.NORMAL;
        });
    tint(tint.withAlpha(tint.alpha() * look.opacity() * opacity));
  }

  @Override
  public final void draw(Canvas canvas) {
    Stage stage = canvas.stage();
    if (source.look().hasParallax()
        && source.level().hasParallax()
        && source.level().isAttached()) {
      shift(stage.matrix, stage.view);
    }
    for (int i = 0; i < 4; i++) {
      stage.matrix[i] *= metresPerPixel;
    }
    drawPixels(canvas);
  }

  /** Draws in the map's pixels from the node, with y up. */
  abstract void drawPixels(Canvas canvas);

  /** Returns whether the custom property {@code smooth} asks for linear filtering. */
  final boolean isSmooth(Properties own) {
    return own.flag(
        "smooth",
        source.properties().flag("smooth", source.map().properties().flag("smooth", false)));
  }

  /**
   * Moves a matrix along with the eye, by the share of the eye's way that the layer does not
   * scroll.
   */
  private void shift(float[] matrix, View view) {
    Matrix3x2f m = source.level().node().transform().worldMatrix(levelToWorld);
    TileMap.Look map = source.map().look();
    float area = m.determinant();
    float dx = view.eyeX - m.m20;
    float dy = view.eyeY - m.m21;
    float x = (dx * m.m11 - dy * m.m10) / area - map.parallaxOriginX() * metresPerPixel;
    float y = (dy * m.m00 - dx * m.m01) / area + map.parallaxOriginY() * metresPerPixel;
    x *= 1 - source.look().parallaxX();
    y *= 1 - source.look().parallaxY();
    matrix[4] += m.m00 * x + m.m10 * y;
    matrix[5] += m.m01 * x + m.m11 * y;
  }
}
