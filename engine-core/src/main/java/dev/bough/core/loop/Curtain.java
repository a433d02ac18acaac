package dev.bough.core.loop;

/** How far a {@link Fade} has got. It moves by whole ticks, and is drawn between them. */
final class Curtain {
  private int rgb;
  private int ticksLeft;
  private boolean closing;
  private float cover;
  private float coverBefore;

  /** Starts to close from wherever it is, unless it is closing, and returns whether it is shut. */
  boolean close(Fade fade, int tickRate) {
    if (!closing) {
      closing = true;
      rgb = fade.rgb();
      ticksLeft = Math.round(fade.outSeconds() * tickRate);
    }
    return ticksLeft == 0;
  }

  void open(float seconds, int tickRate) {
    closing = false;
    ticksLeft = Math.round(seconds * tickRate);
    cover = ticksLeft == 0 ? 0 : 1;
    coverBefore = cover;
  }

  boolean isClosing() {
    return closing;
  }

  boolean isMoving() {
    return closing || ticksLeft > 0;
  }

  void tick() {
    coverBefore = cover;
    if (ticksLeft > 0) {
      cover += ((closing ? 1 : 0) - cover) / ticksLeft--;
    }
  }

  /** Returns the colour to blend over a frame, as {@code 0xRRGGBBAA}. */
  int rgba(float alpha) {
    return rgb << 8 | Math.round(0xFF * (coverBefore + alpha * (cover - coverBefore)));
  }
}
