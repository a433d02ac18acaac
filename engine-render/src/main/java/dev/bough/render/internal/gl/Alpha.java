package dev.bough.render.internal.gl;

/** Converts {@code 0xRRGGBBAA} between the straight alpha of users and the device's own. */
final class Alpha {
  private Alpha() {}

  static int premultiply(int rgba) {
    int alpha = rgba & 0xFF;
    return alpha == 0xFF ? rgba : scale(rgba, alpha, 0xFF);
  }

  static int straighten(int rgba) {
    int alpha = rgba & 0xFF;
    return alpha == 0xFF ? rgba : alpha == 0 ? 0 : scale(rgba, 0xFF, alpha);
  }

  private static int scale(int rgba, int times, int over) {
    int scaled = rgba & 0xFF;
    for (int shift = 8; shift < 32; shift += 8) {
      scaled |= Math.min(0xFF, ((rgba >>> shift & 0xFF) * times + over / 2) / over) << shift;
    }
    return scaled;
  }
}
