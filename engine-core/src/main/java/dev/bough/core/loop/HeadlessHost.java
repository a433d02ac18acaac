package dev.bough.core.loop;

import dev.bough.core.input.InputQueue;
import java.time.Duration;

/**
 * A host with no window and a virtual clock, for tests and simulations. Each frame takes the same
 * virtual time and no real time is spent waiting. Input comes from {@link Game#inputQueue()}.
 */
public final class HeadlessHost implements Host {
  private final int framesPerSecond;
  private long frames;
  private long skipped;

  /** Makes a host with 60 frames a second, so one tick a frame at the default tick rate. */
  public HeadlessHost() {
    this(60);
  }

  /** Makes a host with a frame rate of 1 or more. */
  public HeadlessHost(int framesPerSecond) {
    if (framesPerSecond < 1) {
      throw new IllegalArgumentException(
          "The frame rate must be 1 or more, not " + framesPerSecond + ".");
    }
    this.framesPerSecond = framesPerSecond;
  }

  /** Lets time pass with no frame, as in a stall. */
  public void skip(Duration time) {
    sleepUntil(nanoTime() + time.toNanos());
  }

  @Override
  public long nanoTime() {
    return skipped + frames * Game.SECOND / framesPerSecond;
  }

  @Override
  public void sleepUntil(long nanos) {
    skipped += Math.max(0, nanos - nanoTime());
  }

  @Override
  public void poll(InputQueue input) {
    frames++;
  }

  @Override
  public void present() {}

  @Override
  public boolean isCloseRequested() {
    return false;
  }
}
