package dev.bough.core.audio;

import dev.bough.core.state.Constant;
import dev.bough.core.state.ViewOnly;

/**
 * Sounds that are turned down, muted or paused together, as by one slider on an options screen.
 * Changes reach the sounds that are playing and those to come.
 */
public final class VolumeGroup implements Constant, ViewOnly {
  private final Audio audio;
  private final String name;
  private volatile float volume = 1;
  private volatile boolean muted;
  private volatile boolean paused;

  VolumeGroup(Audio audio, String name) {
    this.audio = audio;
    this.name = name;
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the volume, from 0 to 1, whether muted or not. */
  public float volume() {
    return volume;
  }

  /** Returns whether the group is muted. */
  public boolean isMuted() {
    return muted;
  }

  /** Returns whether the group is paused. */
  public boolean isPaused() {
    return paused;
  }

  /** Sets the factor, from 0 to 1, on the amplitude of its sounds. */
  public VolumeGroup setVolume(float volume) {
    this.volume = Ranges.volume(volume, this);
    return apply();
  }

  /** Silences its sounds, which play on, or restores its volume. */
  public VolumeGroup setMuted(boolean muted) {
    this.muted = muted;
    return apply();
  }

  /** Holds its sounds where they are, or lets them go on. */
  public VolumeGroup setPaused(boolean paused) {
    this.paused = paused;
    return apply();
  }

  /** Ends all its sounds. */
  public void stop() {
    for (Voice voice : audio.voices()) {
      if (equals(audio.master()) || equals(voice.group())) {
        voice.stop();
      }
    }
  }

  @Override
  public String toString() {
    return "the group \"" + name + "\"";
  }

  float gain() {
    return muted ? 0 : volume;
  }

  private VolumeGroup apply() {
    synchronized (audio.lock) {
      audio.applyGroups();
      return this;
    }
  }
}
