package dev.bough.render.audio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import java.nio.ShortBuffer;

/** Turns the bytes of a sound file into 16-bit samples, a piece at a time. */
interface Decoder extends AutoCloseable {
  /**
   * What a file holds.
   *
   * @param rate frames per second
   * @param frames the length, in samples per channel
   */
  record Format(int channels, int rate, long frames) {}

  /** Opens a mono or stereo file by its content, whatever its name. */
  static Decoder open(AssetFile file, byte[] bytes) {
    Decoder decoder =
        switch (new String(bytes, 0, Math.min(4, bytes.length), ISO_8859_1)) {
          case "RIFF" -> new WavDecoder(file, bytes);
          case "OggS" -> new VorbisDecoder(file, bytes);
          default ->
              throw new AssetException(
                  file, "not a WAV or Ogg Vorbis file. Convert it to one of those.");
        };
    Format format = decoder.format();
    if (format.channels() > 2 || format.rate() < 1000 || format.rate() > 384_000) {
      decoder.close();
      throw new AssetException(
          file,
          "has %s channels at %s Hz. Export it as mono or stereo, at 1,000 to 384,000 Hz."
              .formatted(format.channels(), format.rate()));
    }
    return decoder;
  }

  Format format();

  /**
   * Adds whole frames, channels interleaved, to a direct buffer. Returns false if none was left.
   */
  boolean read(ShortBuffer into);

  /** Goes back to the first frame. */
  void rewind();

  @Override
  void close();
}
