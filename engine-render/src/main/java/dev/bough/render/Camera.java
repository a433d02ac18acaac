package dev.bough.render;

import dev.bough.core.input.Input;
import dev.bough.core.math.Finite;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.state.ViewOnly;
import dev.bough.render.image.Color;
import dev.bough.render.internal.quad.View;
import java.util.Objects;
import org.joml.Vector2f;

/**
 * Shows the world around its node, and moves, turns and scales with it. Each camera on a shown node
 * draws its layers in turn, in spawn order, so a second one can hold a score still over a scrolling
 * world. Changes show in the next frame.
 *
 * <p>Converting between the screen and the world needs no screen. It takes the view's size from the
 * tick's input, so it is safe in a fixed system. A host that reports no size counts as 1280 × 720.
 */
public final class Camera extends SceneComponent implements ViewOnly {
  private enum Scaling {
    FIT,
    FILL,
    HEIGHT,
    WHOLE_PIXELS
  }

  private static final int HEADLESS_WIDTH = 1280;
  private static final int HEADLESS_HEIGHT = 720;

  private final Scaling scaling;
  private final float width;
  private final float height;
  private final float unitsPerMetre;
  private float zoom = 1;
  private Color background = Color.CLEAR;
  private int firstLayer = Integer.MIN_VALUE;
  private int lastLayer = Integer.MAX_VALUE;

  /** Makes the camera that a scene without one is seen through: {@code ofHeight(12)}. */
  public Camera() {
    this(Scaling.HEIGHT, 12, 12, 1);
  }

  private Camera(Scaling scaling, float width, float height, float unitsPerMetre) {
    this.scaling = scaling;
    this.height = Finite.positive(height, "height", "a Camera");
    this.width = Finite.positive(width, "width", "a Camera");
    this.unitsPerMetre = Finite.positive(unitsPerMetre, "pixels per metre", "a Camera");
  }

  /** Shows exactly so many metres, with bars where the screen has another shape. */
  public static Camera fit(float width, float height) {
    return new Camera(Scaling.FIT, width, height, 1);
  }

  /** Fills the screen with so many metres, cutting off what does not fit. */
  public static Camera fill(float width, float height) {
    return new Camera(Scaling.FILL, width, height, 1);
  }

  /** Shows so many metres from bottom to top, and as many across as the screen has room for. */
  public static Camera ofHeight(float height) {
    return new Camera(Scaling.HEIGHT, height, height, 1);
  }

  /**
   * Shows a picture of so many art pixels, enlarged by the largest whole number that fits, with
   * bars around it. Images are drawn crisply whatever their filter, and the view moves by whole
   * pixels of the screen. Give sprites the same {@link Sprite#pixelsPerMetre}.
   */
  public static Camera pixelPerfect(int widthInPixels, int heightInPixels, float pixelsPerMetre) {
    return new Camera(Scaling.WHOLE_PIXELS, widthInPixels, heightInPixels, pixelsPerMetre);
  }

  /** Sets the magnification: at 2, things look twice as large. */
  public Camera zoom(float zoom) {
    this.zoom = Finite.positive(zoom, "zoom", this);
    return this;
  }

  /** Returns the magnification. */
  public float zoom() {
    return zoom;
  }

  /** Sets a colour to blend over the viewport first. A translucent one dims the scenes below. */
  public Camera background(Color background) {
    this.background = Objects.requireNonNull(background, "background");
    return this;
  }

  /** Returns the background, which is clear by default. */
  public Color background() {
    return background;
  }

  /** Shows only the layers from one to another, both included. The default is all. */
  public Camera layers(int first, int last) {
    if (first > last) {
      throw new IllegalArgumentException(
          "Cannot give "
              + this
              + " layers "
              + first
              + " to "
              + last
              + ": put the lower one first.");
    }
    firstLayer = first;
    lastLayer = last;
    return this;
  }

  /** Writes the place in the world that the mouse points at. */
  public Vector2f mouse(Input input, Vector2f out) {
    return toWorld(input, input.mouseX(), input.mouseY(), out);
  }

  /** Writes the place in the world that is seen at a pixel, counted from the view's top left. */
  public Vector2f toWorld(Input input, float pixelX, float pixelY, Vector2f out) {
    int wide = widthOf(input);
    int high = heightOf(input);
    float scale = pixelsPerMetre(wide, high);
    out.set((pixelX - centreX(wide, high)) / scale, (centreY(wide, high) - pixelY) / scale);
    return node().transform().localToWorld(out);
  }

  /** Writes the pixel, counted from the view's top left, at which a place in the world is seen. */
  public Vector2f toScreen(Input input, float worldX, float worldY, Vector2f out) {
    int wide = widthOf(input);
    int high = heightOf(input);
    float scale = pixelsPerMetre(wide, high);
    node().transform().worldToLocal(out.set(worldX, worldY));
    return out.set(centreX(wide, high) + out.x * scale, centreY(wide, high) - out.y * scale);
  }

  @Override
  protected void attached(Node node) {
    node.transform();
  }

  int firstLayer() {
    return firstLayer;
  }

  int lastLayer() {
    return lastLayer;
  }

  boolean takesIn(int layer) {
    return layer >= firstLayer && layer <= lastLayer;
  }

  /** Sets a view to what this camera sees of a frame from a world matrix. */
  void aim(View view, float[] eye, int wide, int high) {
    int clipWidth = clip(wide, width, wide, high);
    int clipHeight = clip(high, height, wide, high);
    float scale = pixelsPerMetre(wide, high);
    view.clip((wide - clipWidth) / 2, (high - clipHeight) / 2, clipWidth, clipHeight);
    view.look(eye, scale);
    view.crisp = scaling == Scaling.WHOLE_PIXELS;
    if (view.crisp) {
      view.eyeX = onPixelGrid(view.eyeX, scale, clipWidth);
      view.eyeY = onPixelGrid(view.eyeY, scale, clipHeight);
    }
  }

  private float pixelsPerUnit(int wide, int high) {
    return switch (scaling) {
      case FIT -> Math.min(wide / width, high / height);
      case FILL -> Math.max(wide / width, high / height);
      case HEIGHT -> high / height;
      case WHOLE_PIXELS -> Math.max(1, (int) Math.min(wide / width, high / height));
    };
  }

  private float pixelsPerMetre(int wide, int high) {
    return pixelsPerUnit(wide, high) * unitsPerMetre * zoom;
  }

  /** Returns how many of the pixels along one side of the frame the viewport takes. */
  private int clip(int pixels, float units, int wide, int high) {
    boolean hasBars = scaling == Scaling.FIT || scaling == Scaling.WHOLE_PIXELS;
    int wanted = hasBars ? Math.round(units * pixelsPerUnit(wide, high)) : pixels;
    return Math.max(1, Math.min(pixels, wanted));
  }

  private float centreX(int wide, int high) {
    return centre(wide, clip(wide, width, wide, high));
  }

  private float centreY(int wide, int high) {
    return centre(high, clip(high, height, wide, high));
  }

  private static float centre(int pixels, int clip) {
    int bar = (pixels - clip) / 2;
    return bar + clip / 2f;
  }

  private static float onPixelGrid(float eye, float scale, int clip) {
    return (float) ((Math.rint((double) eye * scale - clip / 2.0) + clip / 2.0) / scale);
  }

  private static int widthOf(Input input) {
    return input.viewWidth() > 0 ? input.viewWidth() : HEADLESS_WIDTH;
  }

  private static int heightOf(Input input) {
    return input.viewHeight() > 0 ? input.viewHeight() : HEADLESS_HEIGHT;
  }
}
