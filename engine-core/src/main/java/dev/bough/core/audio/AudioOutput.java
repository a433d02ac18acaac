package dev.bough.core.audio;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;

/**
 * What an {@link Audio} needs of a device. Games do not call it. Apart from {@link #read}, calls
 * come one at a time, though from several threads.
 */
public interface AudioOutput {
  /**
   * Reads a file, on any thread, into a clip that holds nothing but heap memory until it is opened.
   *
   * @throws AssetException if the file is missing or damaged
   */
  Clip read(AssetFile file);

  /** Lets go of the device, after every channel and clip. */
  void close();

  /** A sound file in memory. */
  interface Clip {
    /** Returns a new channel, paused at the start. */
    Channel open(boolean loops);

    /** Frees what the device holds, after the clip's last channel is closed. */
    void free();
  }

  /** One playing of a clip. */
  interface Channel {
    /** Takes the values that {@link Sound} describes, with all volumes multiplied into one. */
    void set(float gain, float pitch, float pan, boolean paused);

    /** Keeps the device supplied with samples. */
    void feed();

    /** Returns whether the last sample has been played. */
    boolean hasEnded();

    /** Stops the sound. */
    void close();
  }
}
