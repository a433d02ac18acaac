package dev.bough.core.audio;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.state.Constant;
import java.util.Objects;

/**
 * Names a WAV or Ogg Vorbis file and how to play it. It is an immutable value that reads nothing,
 * so it can be a constant. An {@link Audio} loads each file once, however many sounds name it.
 *
 * @param file the file
 * @param group the name of its {@link VolumeGroup}
 * @param volume from 0 to 1, a factor on the amplitude
 * @param pitch from 0.125 to 4: 2 is an octave higher and twice as fast
 * @param pan from -1, left, to 1, right
 * @param loops whether it repeats until stopped
 * @param priority a sound never takes the voice of one with a higher priority
 * @param copies the most voices that play this file at once: a further one ends the oldest
 */
public record Sound(
    AssetFile file,
    String group,
    float volume,
    float pitch,
    float pan,
    boolean loops,
    int priority,
    int copies)
    implements Constant {
  /** The group of a sound unless it names another. */
  public static final String EFFECTS = "effects";

  /** The group of {@link #music}. */
  public static final String MUSIC = "music";

  /** Checks the ranges. */
  public Sound {
    Objects.requireNonNull(file, "file");
    Objects.requireNonNull(group, "group");
    Ranges.volume(volume, file);
    Ranges.pitch(pitch, file);
    Ranges.pan(pan, file);
    if (copies < 1) {
      throw new IllegalArgumentException(
          "The copies of " + file + " must be 1 or more, not " + copies + ".");
    }
  }

  /** Names an effect on the class path or, failing that, under the working folder. */
  public static Sound of(String path) {
    return of(AssetFile.of(path));
  }

  /** Names an effect: it plays once, at full volume, in the centre, with priority 0. */
  public static Sound of(AssetFile file) {
    return new Sound(file, EFFECTS, 1, 1, 0, false, 0, Integer.MAX_VALUE);
  }

  /** Names music on the class path or, failing that, under the working folder. */
  public static Sound music(String path) {
    return music(AssetFile.of(path));
  }

  /** Names music: it loops, in the music group, with the highest priority. */
  public static Sound music(AssetFile file) {
    return of(file).group(MUSIC).loops(true).priority(Integer.MAX_VALUE);
  }

  /** Returns this sound in another group. */
  public Sound group(String group) {
    return new Sound(file, group, volume, pitch, pan, loops, priority, copies);
  }

  /** Returns this sound with another volume, from 0 to 1. */
  public Sound volume(float volume) {
    return new Sound(file, group, volume, pitch, pan, loops, priority, copies);
  }

  /** Returns this sound with another pitch, from 0.125 to 4. */
  public Sound pitch(float pitch) {
    return new Sound(file, group, volume, pitch, pan, loops, priority, copies);
  }

  /** Returns this sound with another pan, from -1 to 1. */
  public Sound pan(float pan) {
    return new Sound(file, group, volume, pitch, pan, loops, priority, copies);
  }

  /** Returns this sound repeating without a gap, or playing once. */
  public Sound loops(boolean loops) {
    return new Sound(file, group, volume, pitch, pan, loops, priority, copies);
  }

  /** Returns this sound with another priority. */
  public Sound priority(int priority) {
    return new Sound(file, group, volume, pitch, pan, loops, priority, copies);
  }

  /** Returns this sound with a limit, from 1, on the voices that play its file at once. */
  public Sound copies(int copies) {
    return new Sound(file, group, volume, pitch, pan, loops, priority, copies);
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
