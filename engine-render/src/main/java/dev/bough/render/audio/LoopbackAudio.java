package dev.bough.render.audio;

import dev.bough.core.audio.Audio;

/**
 * The real mixer with no sound card: time passes only when {@link #render} asks for samples. Use it
 * to test what is heard, or to record a game's sound.
 */
public final class LoopbackAudio extends Audio {
  /** Frames per second. */
  public static final int RATE = 48_000;

  private static final int STEP = RATE / 100;
  private static final int MAX_SECONDS = 600;

  private final OpenAl output;
  private final float[] step = new float[2 * STEP];
  private boolean closed;

  LoopbackAudio(OpenAl output) {
    super(output);
    this.output = output;
  }

  /** Opens a mixer. Any number can be open at once. */
  public static LoopbackAudio open() {
    return new LoopbackAudio(OpenAl.openLoopback());
  }

  /**
   * Plays for up to 600 seconds, as fast as it can, and returns the samples: left, right, left and
   * so on, from -1 to 1.
   */
  public synchronized float[] render(double seconds) {
    if (closed) {
      throw new IllegalStateException("This audio is closed. Open another one.");
    }
    if (!(seconds >= 0 && seconds <= MAX_SECONDS)) {
      throw new IllegalArgumentException(
          "Cannot render " + seconds + " seconds: it must be from 0 to " + MAX_SECONDS + ".");
    }
    int total = (int) Math.round(seconds * RATE);
    float[] stereo = new float[2 * total];
    for (int done = 0; done < total; done += STEP) {
      int frames = Math.min(STEP, total - done);
      output.render(step, frames);
      System.arraycopy(step, 0, stereo, 2 * done, 2 * frames);
      advance((float) frames / RATE);
    }
    return stereo;
  }

  @Override
  public synchronized void close() {
    closed = true;
    super.close();
  }
}
