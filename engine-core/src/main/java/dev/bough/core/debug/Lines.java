package dev.bough.core.debug;

/** Something that draws thin lines in the world. */
@FunctionalInterface
public interface Lines {
  /**
   * Draws a line between two points of the world, in metres.
   *
   * @param rgb the colour as {@code 0xRRGGBB}
   */
  void line(float x1, float y1, float x2, float y2, int rgb);
}
