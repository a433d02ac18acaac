package dev.bough.benchmarks.art;

import dev.bough.render.image.Color;
import dev.bough.render.image.Pixels;
import org.joml.Vector2f;

/** The screen's size, and small images that are computed so that the jar needs no files. */
public final class Art {
  /** The screen's width in pixels. */
  public static final int WIDTH = 1280;

  /** The screen's height in pixels. */
  public static final int HEIGHT = 720;

  /** The width and height of an image in pixels. */
  public static final int IMAGE_SIZE = 16;

  /** How many different images there are. */
  public static final int IMAGES = 8;

  /** Where between two ticks Bough draws: almost at the second, yet paying for interpolation. */
  public static final float ALPHA = 0.999f;

  private Art() {}

  /**
   * Returns a soft-edged disc in a colour of its own, lighter to the top right, so that a wrong
   * image, angle or flip all show.
   */
  public static Pixels pixels(int image) {
    Pixels pixels = new Pixels(IMAGE_SIZE, IMAGE_SIZE);
    float radius = IMAGE_SIZE / 2f;
    for (int y = 0; y < IMAGE_SIZE; y++) {
      for (int x = 0; x < IMAGE_SIZE; x++) {
        int light = 7 * x + 3 * (IMAGE_SIZE - 1 - y);
        int rgb = 0;
        for (int channel = 0; channel < 3; channel++) {
          rgb = rgb << 8 | (light + 100 * (~image >> channel & 1));
        }
        float inside = radius - 0.5f - Vector2f.length(x + 0.5f - radius, y + 0.5f - radius);
        pixels.set(x, y, Color.rgb(rgb).withAlpha(Math.max(0, Math.min(1, inside))));
      }
    }
    return pixels;
  }
}
