package dev.bough.render.image;

/** How an image is sampled when its pixels do not line up with the screen's. */
public enum Filter {
  /** Blends neighbouring pixels. The default. */
  LINEAR,

  /** Takes the nearest pixel, which keeps pixel art crisp. */
  NEAREST,

  /**
   * As {@link #LINEAR}, and averages all that a screen pixel covers when the image is shown small,
   * so that it does not shimmer. That holds down to a sixteenth of its size, and costs GPU time.
   */
  SMOOTH
}
