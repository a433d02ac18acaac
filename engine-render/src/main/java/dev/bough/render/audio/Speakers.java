package dev.bough.render.audio;

import dev.bough.core.audio.Audio;
import dev.bough.core.audio.SilentAudio;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * The player's sound device. A thread of its own feeds music and runs fades, so a stalled frame is
 * not heard. If the device is unplugged, sound moves to the system's default one.
 */
public final class Speakers extends Audio {
  private static final long ROUND_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
  private static final int ROUNDS_PER_DEVICE_CHECK = 100;

  private final Thread feeder;
  private final Thread atExit = new Thread(this::release, "Bough sound exit");

  /** Held through a round, so that the device is never closed under one. */
  private final Object round = new Object();

  private volatile boolean closed;

  /** Tells the feeder's thread of the device after each round, by its number. */
  interface Watch {
    void afterRound(long number);
  }

  Speakers(OpenAl output, Watch watch) {
    super(output);
    feeder = new Thread(() -> feed(watch), "Bough sound");
    feeder.setDaemon(true);
  }

  /**
   * Opens the system's default device. With none, it says so on standard error and returns a {@link
   * SilentAudio}. So it does, without a word, under the system property {@code bough.silent=true}
   * or {@code bough.offscreen}.
   */
  public static Audio open() {
    if (Boolean.getBoolean("bough.silent") || System.getProperty("bough.offscreen") != null) {
      return new SilentAudio();
    }
    try {
      OpenAl output = OpenAl.openSpeakers();
      if (output == null) {
        return silence("There is no sound device");
      }
      Watch watch =
          number -> {
            if (number % ROUNDS_PER_DEVICE_CHECK == 0) {
              output.reconnect();
            }
          };
      return new Speakers(output, watch).begin();
    } catch (LinkageError e) {
      return silence("OpenAL cannot be loaded (" + e + ")");
    }
  }

  @Override
  public void close() {
    release();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException expected) {
      // The JVM is already exiting.
    }
  }

  Speakers begin() {
    // OpenAL's own thread must not be mixing while the process unloads the library.
    Runtime.getRuntime().addShutdownHook(atExit);
    feeder.start();
    return this;
  }

  private void release() {
    closed = true;
    synchronized (round) {
      super.close();
    }
  }

  private void feed(Watch watch) {
    long last = System.nanoTime();
    for (long number = 1; ; number++) {
      LockSupport.parkNanos(ROUND_NANOS);
      synchronized (round) {
        if (closed) {
          return;
        }
        long now = System.nanoTime();
        advance((now - last) / 1e9f);
        last = now;
        watch.afterRound(number);
      }
    }
  }

  private static Audio silence(String reason) {
    // Starting the JDK's logging for this one line would delay the first frame by 50 ms.
    System.err.println(reason + ", so the game runs silently.");
    return new SilentAudio();
  }
}
