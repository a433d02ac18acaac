package dev.bough.render.draw;

import dev.bough.core.state.Constant;
import dev.bough.render.image.Image;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An image that stretches to any size and keeps its border: the corners stay as they are, the edges
 * stretch along their length, and the middle both ways. Make one once and keep it. Show it with a
 * {@link NinePatchSprite} or {@link Canvas#ninePatch}.
 */
public final class NinePatch implements Constant {
  private final Stamp whole;
  private final int left;
  private final int top;
  private final int right;
  private final int bottom;
  private final @Nullable Stamp[] parts = new Stamp[9];
  private int cutWidth;
  private int cutHeight;

  private NinePatch(Image image, int left, int top, int right, int bottom) {
    whole = new Stamp(Objects.requireNonNull(image, "image"));
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    if (left < 0 || top < 0 || right < 0 || bottom < 0) {
      throw new IllegalArgumentException("Cannot make " + this + ": a border must be 0 or more.");
    }
  }

  /** Makes a patch whose four borders are so many pixels wide. */
  public static NinePatch of(Image image, int border) {
    return of(image, border, border, border, border);
  }

  /**
   * Makes a patch from its borders in pixels, any of which may be 0. Borders that leave no middle
   * are refused when the patch is first drawn.
   */
  public static NinePatch of(Image image, int left, int top, int right, int bottom) {
    return new NinePatch(image, left, top, right, bottom);
  }

  /** Returns the image. */
  public Image image() {
    return whole.image();
  }

  /** Returns the left border in pixels. */
  public int left() {
    return left;
  }

  /** Returns the top border in pixels. */
  public int top() {
    return top;
  }

  /** Returns the right border in pixels. */
  public int right() {
    return right;
  }

  /** Returns the bottom border in pixels. */
  public int bottom() {
    return bottom;
  }

  @Override
  public String toString() {
    return "a nine-patch of %s with borders %s, %s, %s and %s"
        .formatted(image(), left, top, right, bottom);
  }

  void draw(Canvas canvas, float x, float y, float width, float height, float unit, int rgba) {
    cut(canvas.widthOf(whole), canvas.heightOf(whole));
    float unitX = fitted(unit, left + right, width);
    float unitY = fitted(unit, top + bottom, height);
    for (int i = 0; i < parts.length; i++) {
      Stamp part = parts[i];
      float fromX = edge(i % 3, left * unitX, right * unitX, width);
      float toX = edge(i % 3 + 1, left * unitX, right * unitX, width);
      float fromY = edge(i / 3, top * unitY, bottom * unitY, height);
      float toY = edge(i / 3 + 1, top * unitY, bottom * unitY, height);
      if (part != null && fromX != toX && fromY != toY) {
        float centreX = x + (fromX + toX - width) / 2;
        float centreY = y - (fromY + toY - height) / 2;
        canvas.image(part, centreX, centreY, toX - fromX, toY - fromY, rgba);
      }
    }
  }

  /** Cuts the nine parts, again if a reload has changed the image's size. */
  private void cut(int width, int height) {
    if (width == cutWidth && height == cutHeight) {
      return;
    }
    if ((long) left + right >= width || (long) top + bottom >= height) {
      throw new IllegalArgumentException(
          "Cannot draw %s: they leave no middle in its %sx%s pixels. Give narrower borders."
              .formatted(this, width, height));
    }
    int[] xs = {0, left, width - right, width};
    int[] ys = {0, top, height - bottom, height};
    for (int i = 0; i < parts.length; i++) {
      int wide = xs[i % 3 + 1] - xs[i % 3];
      int high = ys[i / 3 + 1] - ys[i / 3];
      boolean empty = wide == 0 || high == 0;
      parts[i] = empty ? null : new Stamp(image().region(xs[i % 3], ys[i / 3], wide, high));
    }
    cutWidth = width;
    cutHeight = height;
  }

  /** Returns the length of a border pixel: shorter where the borders would overlap. */
  private static float fitted(float unit, int borders, float side) {
    return Math.copySign(Math.min(unit, Math.abs(side) / Math.max(1, borders)), side);
  }

  private static float edge(int index, float firstBorder, float lastBorder, float side) {
    return switch (index) {
      case 0 -> 0;
      case 1 -> firstBorder;
      case 2 -> side - lastBorder;
      default -> side;
    };
  }
}
