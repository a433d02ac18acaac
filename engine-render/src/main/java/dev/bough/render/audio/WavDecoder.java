package dev.bough.render.audio;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Reads WAV files with the JDK, which opens no sound device for that. */
final class WavDecoder implements Decoder {
  /** Programs that write to a pipe cannot know the length, and put about 2 or 4 GiB there. */
  private static final long UNKNOWN_LENGTH = 0x7FFF_0000L;

  private final AssetFile file;
  private final byte[] bytes;
  private final Format format;
  private final byte[] chunk = new byte[8192];
  private AudioInputStream samples;

  WavDecoder(AssetFile file, byte[] bytes) {
    this.file = file;
    this.bytes = bytes;
    ByteArrayInputStream input = new ByteArrayInputStream(bytes);
    AudioInputStream raw = parse(file, input);
    AudioFormat stored = raw.getFormat();
    long present = input.available() / stored.getFrameSize();
    long declared = raw.getFrameLength();
    if (declared > present && declared * stored.getFrameSize() < UNKNOWN_LENGTH) {
      throw new AssetException(
          file,
          "cut short: it has %s of its %s frames. Export it again.".formatted(present, declared));
    }
    format =
        new Format(stored.getChannels(), (int) stored.getSampleRate(), Math.min(declared, present));
    samples = to16Bits(file, raw);
  }

  @Override
  public Format format() {
    return format;
  }

  @Override
  public boolean read(ShortBuffer into) {
    try {
      int count = samples.read(chunk, 0, Math.min(chunk.length, 2 * into.remaining()));
      for (int i = 0; i < count; i += 2) {
        into.put((short) ((chunk[i] & 0xFF) | chunk[i + 1] << 8));
      }
      return count > 0;
    } catch (IOException e) {
      throw unsupported(file, e);
    }
  }

  @Override
  public void rewind() {
    samples = to16Bits(file, parse(file, new ByteArrayInputStream(bytes)));
  }

  @Override
  public void close() {}

  private static AudioInputStream parse(AssetFile file, ByteArrayInputStream input) {
    try {
      return AudioSystem.getAudioInputStream(input);
    } catch (IOException | UnsupportedAudioFileException | RuntimeException e) {
      throw unsupported(file, e);
    }
  }

  private static AudioInputStream to16Bits(AssetFile file, AudioInputStream raw) {
    AudioFormat stored = raw.getFormat();
    try {
      return AudioSystem.getAudioInputStream(
          new AudioFormat(stored.getSampleRate(), 16, stored.getChannels(), true, false), raw);
    } catch (RuntimeException e) {
      throw unsupported(file, e);
    }
  }

  private static AssetException unsupported(AssetFile file, Exception cause) {
    return new AssetException(
        file, "a damaged or compressed WAV file. Export it as PCM, or as Ogg Vorbis.", cause);
  }
}
