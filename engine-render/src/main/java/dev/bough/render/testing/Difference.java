package dev.bough.render.testing;

import dev.bough.render.image.Pixels;

/**
 * How two pictures of one size differ.
 *
 * @param picture red where they do, over a dim grey copy of the expected one
 * @param pixels how many differ by more than the tolerance
 * @param largest the largest difference in any channel, from 0 to 255
 * @param first the index of the first pixel that differs, or -1
 */
record Difference(Pixels picture, int pixels, int largest, int first) {
  private static final int RED = 0xFF0000FF;

  static Difference between(Pixels expected, Pixels actual, int tolerance) {
    Pixels picture = new Pixels(expected.width(), expected.height());
    int[] marks = picture.rgba();
    int pixels = 0;
    int largest = 0;
    int first = -1;
    for (int i = 0; i < marks.length; i++) {
      int distance = distance(expected.rgba()[i], actual.rgba()[i]);
      largest = Math.max(largest, distance);
      marks[i] = distance > tolerance ? RED : dimmed(expected.rgba()[i]);
      if (distance > tolerance && pixels++ == 0) {
        first = i;
      }
    }
    return new Difference(picture, pixels, largest, first);
  }

  private static int distance(int a, int b) {
    int most = Math.abs((a & 0xFF) - (b & 0xFF));
    for (int shift = 8; shift < 32; shift += 8) {
      most = Math.max(most, Math.abs(shown(a, shift) - shown(b, shift)));
    }
    return most;
  }

  // The colour of a nearly clear pixel is mostly rounding, so each counts by its alpha.
  private static int shown(int rgba, int shift) {
    return ((rgba >>> shift & 0xFF) * (rgba & 0xFF) + 127) / 255;
  }

  private static int dimmed(int rgba) {
    int grey = (shown(rgba, 8) + shown(rgba, 16) + shown(rgba, 24)) / 6;
    return grey * 0x01010100 | 0xFF;
  }
}
