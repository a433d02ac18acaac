package dev.bough.render.draw;

import dev.bough.core.state.Constant;
import dev.bough.render.image.Image;
import dev.bough.render.internal.quad.Atlas;
import dev.bough.render.internal.quad.Placement;
import dev.bough.render.internal.quad.Quad;
import org.jspecify.annotations.Nullable;

/**
 * An image that remembers where a screen keeps it, so that drawing it takes no look-up. Make one
 * once and keep it. It loads nothing until it is drawn, and follows its image through a reload.
 */
public final class Stamp implements Constant {
  private final Image image;
  private final int[] quad = new int[Quad.INTS];
  private @Nullable Atlas atlas;
  private int generation;
  private int width;
  private int height;

  /** Makes a stamp of an image. */
  public Stamp(Image image) {
    this.image = image;
  }

  /** Returns the image. */
  public Image image() {
    return image;
  }

  /** Returns a quad that is filled with the image, for the caller to pose and tint. */
  int[] quadIn(Atlas current) {
    if (atlas != current || generation != current.generation()) {
      Placement placement = current.place(image);
      placement.fill(quad, 0, image);
      width = placement.widthOf(image);
      height = placement.heightOf(image);
      atlas = current;
      generation = current.generation();
    }
    return quad;
  }

  int widthIn(Atlas current) {
    quadIn(current);
    return width;
  }

  int heightIn(Atlas current) {
    quadIn(current);
    return height;
  }
}
