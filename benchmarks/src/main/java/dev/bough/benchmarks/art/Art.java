package dev.bough.benchmarks.art;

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

  private Art() {}

  /**
   * Returns an image as RGBA bytes with straight alpha, top row first. It is a soft-edged disc in a
   * colour of its own, lighter to the top right, so that a wrong image, angle or flip all show.
   */
  public static byte[] rgba(int image) {
    byte[] bytes = new byte[4 * IMAGE_SIZE * IMAGE_SIZE];
    float radius = IMAGE_SIZE / 2f;
    for (int y = 0; y < IMAGE_SIZE; y++) {
      for (int x = 0; x < IMAGE_SIZE; x++) {
        int at = 4 * (y * IMAGE_SIZE + x);
        int light = 7 * x + 3 * (IMAGE_SIZE - 1 - y);
        for (int channel = 0; channel < 3; channel++) {
          bytes[at + channel] = (byte) (light + 100 * (~image >> channel & 1));
        }
        float dx = x + 0.5f - radius;
        float dy = y + 0.5f - radius;
        double inside = radius - 0.5 - Math.sqrt(dx * dx + dy * dy);
        bytes[at + 3] = (byte) (int) (255 * Math.max(0, Math.min(1, inside)));
      }
    }
    return bytes;
  }
}
