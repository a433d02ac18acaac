package dev.bough.render.ui;

import dev.bough.render.draw.Canvas;
import dev.bough.render.draw.NinePatch;
import dev.bough.render.draw.Stamp;
import dev.bough.render.internal.quad.Stage;
import dev.bough.render.internal.quad.View;
import dev.bough.render.screen.Screen;
import dev.bough.render.text.TextBlock;
import java.util.Arrays;

/**
 * What widgets and skins draw with. Rectangles are in the UI's units, by their top left and size
 * with y down, and their edges are put on whole pixels. Colours are {@code 0xRRGGBBAA}.
 */
public final class Brush {
  private static final float DISABLED_OPACITY = 0.4f;

  /** How far beyond its rectangle a widget may draw, for shadows and focus rings, in units. */
  private static final float OVERHANG = 24;

  private final Screen screen;
  private final Stage stage;
  private final Canvas canvas;
  private final View view = new View();
  private final float[] eye = {1, 0, 0, 1, 0, 0};
  private Theme theme = new Theme();
  private float scale;
  private float opacity;

  /** Left, top, right and bottom of each clip in pixels, the current one at {@code top}. */
  private int[] clips = new int[8];

  private int top;

  Brush(Screen screen) {
    this.screen = screen;
    stage = screen.stage();
    canvas = new Canvas(stage);
  }

  /** Returns the theme of the widget that is being drawn. */
  public Theme theme() {
    return theme;
  }

  /** Returns the pixels per unit. */
  public float scale() {
    return scale;
  }

  /** Draws a part as the theme has it. */
  public void skin(Part part, Look look, float x, float y, float width, float height) {
    theme.skin(part).draw(this, look, x, y, width, height);
  }

  /** Draws a solid box with round corners. */
  public void box(float x, float y, float width, float height, float radius, int rgba) {
    outline(x, y, width, height, radius, 0, rgba);
  }

  /** Draws the rim of a box, inside its edge and at least a pixel thick. */
  public void outline(
      float x, float y, float width, float height, float radius, float thickness, int rgba) {
    float wide = span(x, width);
    float high = span(y, height);
    float rim = thickness > 0 ? Math.max(1, pixel(thickness)) : 0;
    if (wide > 0 && high > 0 && (rgba & 0xFF) != 0) {
      canvas.roundedBox(
          pixel(x) + wide / 2, -pixel(y) - high / 2, wide, high, radius * scale, rim, faded(rgba));
    }
  }

  /** Draws a line with round ends. */
  public void line(float fromX, float fromY, float toX, float toY, float thickness, int rgba) {
    canvas.line(
        fromX * scale, -fromY * scale, toX * scale, -toY * scale, thickness * scale, faded(rgba));
  }

  /** Draws an image, stretched over a rectangle. */
  public void image(Stamp stamp, float x, float y, float width, float height, int rgba) {
    float wide = span(x, width);
    float high = span(y, height);
    canvas.image(stamp, pixel(x) + wide / 2, -pixel(y) - high / 2, wide, high, faded(rgba));
  }

  /** Draws a nine-patch over a rectangle, with each pixel of its borders so many units wide. */
  public void ninePatch(
      NinePatch patch, float x, float y, float width, float height, float unitsPerPixel, int rgba) {
    float wide = span(x, width);
    float high = span(y, height);
    float centreX = pixel(x) + wide / 2;
    float centreY = -pixel(y) - high / 2;
    canvas.ninePatch(patch, centreX, centreY, wide, high, unitsPerPixel * scale, faded(rgba));
  }

  /**
   * Draws text from a left edge, with its capitals centred on a height. Its size is in pixels:
   * multiply units by {@link #scale}.
   */
  public void text(TextBlock block, float left, float middle, int rgba) {
    layOut(block);
    float capitalsTop = block.baseline(0) - block.capHeight();
    float centre = (capitalsTop + block.baseline(block.lineCount() - 1)) / 2;
    block.draw(canvas, left * scale, centre - middle * scale, faded(rgba));
  }

  /** Lays text out, so that it can be measured. */
  public void layOut(TextBlock block) {
    block.layOut(canvas);
  }

  float aspectOf(Stamp stamp) {
    return (float) canvas.widthOf(stamp) / canvas.heightOf(stamp);
  }

  boolean drawsOn(Screen other) {
    return screen == other;
  }

  void open(float pixelsPerUnit, Theme rootTheme) {
    var unused = screen.stage(); // Refuses a closed screen, and another thread.
    scale = pixelsPerUnit;
    begin(rootTheme, true);
    top = 0;
    clips[2] = screen.width();
    clips[3] = screen.height();
    applyClip();
  }

  void close() {
    stage.stream.flush();
  }

  void begin(Theme widgetsTheme, boolean isEnabled) {
    theme = widgetsTheme;
    opacity = isEnabled ? 1 : DISABLED_OPACITY;
  }

  boolean sees(float fromY, float toY) {
    return clips[top + 2] > clips[top]
        && clips[top + 3] > clips[top + 1]
        && pixel(fromY - OVERHANG) < clips[top + 3]
        && pixel(toY + OVERHANG) > clips[top + 1];
  }

  /** Returns a height above which {@link #sees} nothing. */
  float highestSeen() {
    return (clips[top + 1] - 1) / scale - OVERHANG;
  }

  /** Returns a height below which {@link #sees} nothing. */
  float lowestSeen() {
    return (clips[top + 3] + 1) / scale + OVERHANG;
  }

  /** Cuts off what is drawn outside a rectangle, until the matching {@link #popClip}. */
  public void pushClip(float x, float y, float width, float height) {
    top += 4;
    if (top == clips.length) {
      clips = Arrays.copyOf(clips, 2 * top);
    }
    clips[top] = Math.max(clips[top - 4], pixel(x));
    clips[top + 1] = Math.max(clips[top - 3], pixel(y));
    clips[top + 2] = Math.min(clips[top - 2], pixel(x + width));
    clips[top + 3] = Math.min(clips[top - 1], pixel(y + height));
    applyClip();
  }

  /** Ends the latest {@link #pushClip}. */
  public void popClip() {
    top -= 4;
    applyClip();
  }

  // The canvas's space is the screen's pixels with y negated, whichever part of it is in view.
  private void applyClip() {
    int wide = Math.max(0, clips[top + 2] - clips[top]);
    int high = Math.max(0, clips[top + 3] - clips[top + 1]);
    view.clip(clips[top], clips[top + 1], wide, high);
    eye[4] = view.x + wide / 2f;
    eye[5] = -view.y - high / 2f;
    view.look(eye, 1);
    stage.view.set(view);
    stage.stream.setView(view);
    canvas.useWorldSpace();
  }

  private int pixel(float units) {
    return Math.round(units * scale);
  }

  private float span(float start, float length) {
    return pixel(start + length) - pixel(start);
  }

  private int faded(int rgba) {
    return (rgba & ~0xFF) | Math.round((rgba & 0xFF) * opacity);
  }
}
