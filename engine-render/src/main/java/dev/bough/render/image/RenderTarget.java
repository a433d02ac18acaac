package dev.bough.render.image;

import dev.bough.core.state.Constant;

/**
 * A picture that cameras draw on in place of the screen, and that sprites show through {@link
 * #image}. It holds nothing itself: a screen makes the texture, transparent, when it is first used,
 * and frees it on {@code unload} or on closing.
 */
public final class RenderTarget implements Constant {
  private final int width;
  private final int height;

  /** Names a target of so many pixels. */
  public RenderTarget(int width, int height) {
    if (!Pixels.isAllowed(width, height)) {
      throw new IllegalArgumentException(
          "Cannot make a render target: " + Pixels.refusal(width, height));
    }
    this.width = width;
    this.height = height;
  }

  /** Returns the width in pixels. */
  public int width() {
    return width;
  }

  /** Returns the height in pixels. */
  public int height() {
    return height;
  }

  /** Returns an image of whatever was last drawn on this target. */
  public Image image() {
    return Image.whole(this);
  }

  @Override
  public String toString() {
    return "render target " + width + "x" + height;
  }
}
