package dev.bough.render.audio;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bough.core.asset.AssetFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes sine tones, and measures what comes out. */
final class Signals {
  static final int LEFT = 0;
  static final int RIGHT = 1;

  /** 11.01 s at 8 kHz: 200 Hz with amplitude 0.5 on the left, 300 Hz with 0.25 on the right. */
  static final AssetFile TWO_TONES = AssetFile.of("dev/bough/render/audio/two-tones.ogg");

  private static final int RATE = LoopbackAudio.RATE;

  private Signals() {}

  /** A 16-bit file with a tone of amplitude 0.25 in each channel. */
  static AssetFile tone(Path folder, double seconds, int... hertz) {
    return save(folder, wav(1, 16, seconds, hertz));
  }

  /** A WAV file whose format tag is 1 for integers or 3 for floats. */
  static byte[] wav(int tag, int bits, double seconds, int... hertz) {
    int frames = (int) Math.round(seconds * RATE);
    int frameBytes = hertz.length * bits / 8;
    ByteBuffer out = ByteBuffer.allocate(44 + frames * frameBytes).order(LITTLE_ENDIAN);
    out.put("RIFF".getBytes(US_ASCII)).putInt(out.capacity() - 8);
    out.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16);
    out.putShort((short) tag).putShort((short) hertz.length).putInt(RATE).putInt(RATE * frameBytes);
    out.putShort((short) frameBytes).putShort((short) bits);
    out.put("data".getBytes(US_ASCII)).putInt(frames * frameBytes);
    for (int frame = 0; frame < frames; frame++) {
      for (int each : hertz) {
        double value = 0.25 * Math.sin(2 * Math.PI * each * frame / RATE);
        long sample = Math.round(value * (1L << (bits - 1))) + (bits == 8 ? 128 : 0);
        long stored = tag == 3 ? Float.floatToIntBits((float) value) : sample;
        for (int shift = 0; shift < bits; shift += 8) {
          out.put((byte) (stored >> shift));
        }
      }
    }
    return out.array();
  }

  static AssetFile save(Path folder, byte[] bytes) {
    try {
      return AssetFile.of(Files.write(Files.createTempFile(folder, "a sound ", ".wav"), bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The amplitude of one frequency in one channel, by a Fourier sum. */
  static double level(float[] stereo, int channel, int hertz) {
    double real = 0;
    double imaginary = 0;
    int frames = stereo.length / 2;
    for (int frame = 0; frame < frames; frame++) {
      double angle = 2 * Math.PI * hertz * frame / RATE;
      real += stereo[2 * frame + channel] * Math.cos(angle);
      imaginary += stereo[2 * frame + channel] * Math.sin(angle);
    }
    return 2 * Math.hypot(real, imaginary) / frames;
  }

  /** How far the left channel strays from the sine's rule x[n+1] + x[n-1] = 2 cos(w) x[n]. */
  static double worstKink(float[] stereo, int hertz) {
    double factor = 2 * Math.cos(2 * Math.PI * hertz / RATE);
    double worst = 0;
    for (int i = 2; i + 2 < stereo.length; i += 2) {
      worst = Math.max(worst, Math.abs(stereo[i + 2] + stereo[i - 2] - factor * stereo[i]));
    }
    return worst;
  }
}
