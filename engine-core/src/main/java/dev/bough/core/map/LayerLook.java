package dev.bough.core.map;

/**
 * How a layer is shown.
 *
 * @param rgba its tint as {@code 0xRRGGBBAA}
 * @param offsetX how far right it lies, in pixels
 * @param offsetY how far down
 * @param parallaxX how fast it scrolls: 1 with the map, 0 not at all
 * @param blendMode Tiled's name for how it mixes with what is below, such as {@code normal} or
 *     {@code add}
 */
public record LayerLook(
    boolean visible,
    float opacity,
    int rgba,
    float offsetX,
    float offsetY,
    float parallaxX,
    float parallaxY,
    String blendMode) {
  /** The look that changes nothing. */
  public static final LayerLook PLAIN = new LayerLook(true, 1, -1, 0, 0, 1, 1, "normal");

  /** Returns the look that results from lying in a group. */
  public LayerLook within(LayerLook group) {
    int tint = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      tint |= Math.round((rgba >>> shift & 0xFF) * (group.rgba >>> shift & 0xFF) / 255f) << shift;
    }
    return new LayerLook(
        visible && group.visible,
        opacity * group.opacity,
        tint,
        offsetX + group.offsetX,
        offsetY + group.offsetY,
        parallaxX * group.parallaxX,
        parallaxY * group.parallaxY,
        blendMode);
  }

  /** Returns whether the layer scrolls at another speed than the map. */
  public boolean hasParallax() {
    return parallaxX != 1 || parallaxY != 1;
  }
}
