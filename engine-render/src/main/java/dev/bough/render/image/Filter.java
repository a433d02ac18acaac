package dev.bough.render.image;

/** How an image is sampled when its pixels do not line up with the screen's. */
public enum Filter {
  /** Blends neighbouring pixels. The default. */
  LINEAR,

  /** Takes the nearest pixel, which keeps pixel art crisp. */
  NEAREST
}
