package dev.bough.render.internal.gl;

/** Converts {@code 0xRRGGBBAA} between the straight alpha of users and the device's own. */
final class Alpha {
  private Alpha() {}

  static int premultiply(int rgba) {
    int alpha = rgba & 0xFF;
    // Two channels at a time, and no division: this runs on every texel that a game loads.
    int redAndBlue = (rgba >>> 8 & 0xFF00FF) * alpha + 0x800080;
    int green = (rgba >>> 16 & 0xFF) * alpha + 0x80;
    return ((redAndBlue + (redAndBlue >>> 8 & 0xFF00FF)) & 0xFF00FF00)
        | ((green + (green >>> 8)) & 0xFF00) << 8
        | alpha;
  }

  static int straighten(int rgba) {
    int alpha = rgba & 0xFF;
    if (alpha == 0xFF || alpha == 0) {
      return alpha == 0 ? 0 : rgba;
    }
    int scaled = alpha;
    for (int shift = 8; shift < 32; shift += 8) {
      scaled |= Math.min(0xFF, ((rgba >>> shift & 0xFF) * 0xFF + alpha / 2) / alpha) << shift;
    }
    return scaled;
  }
}
