import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** One mono sound file, and the means to play into it. Times are in seconds. */
final class Track {
  static final int RATE = 44_100;

  private static final double LONGEST_NOTE = 2.5;
  private static final double ATTACK = 0.003;
  private static final double FADE = 0.04;

  private final String name;
  private final boolean loops;
  private final double peak;
  private final double[] samples;

  private Track(String name, boolean loops, double seconds, double peak) {
    this.name = name;
    this.loops = loops;
    this.peak = peak;
    samples = new double[(int) Math.round(seconds * RATE)];
  }

  /** A sound that is faded out at its end, and scaled so that its loudest sample is the peak. */
  static Track effect(String name, double seconds, double peak) {
    return new Track(name, false, seconds, peak);
  }

  /** Music in which notes ring on round the end into the start, so that it loops with no seam. */
  static Track loop(String name, double seconds, double peak) {
    return new Track(name, true, seconds, peak);
  }

  Track add(double start, double gain, DoubleUnaryOperator wave) {
    int first = (int) Math.round(start * RATE);
    for (int i = 0; i < LONGEST_NOTE * RATE && (loops || first + i < samples.length); i++) {
      double t = (double) i / RATE;
      double edges = Math.min(1, Math.min(t / ATTACK, (LONGEST_NOTE - t) / FADE));
      samples[(first + i) % samples.length] += gain * edges * wave.applyAsDouble(t);
    }
    return this;
  }

  /**
   * Plays a line such as {@code "C4 - E4+G4 ."}, one word to a step. A dash holds the note before,
   * a dot is a rest, a plus makes a chord, and bar lines are ignored.
   */
  Track play(Instrument instrument, double gain, double start, double step, String line) {
    String[] words = line.strip().split("[\\s|]+");
    for (int i = 0; i < words.length; i++) {
      int steps = 1;
      while (i + steps < words.length && words[i + steps].equals("-")) {
        steps++;
      }
      if (Character.isLetter(words[i].charAt(0))) {
        for (String note : words[i].split("\\+", -1)) {
          add(start + i * step, gain, instrument.note(hertz(note), 0.9 * steps * step));
        }
      }
    }
    return this;
  }

  /** Adds two quiet repeats of all that has been played. */
  Track echo(double delay, double gain) {
    double[] dry = samples.clone();
    for (int repeat = 1; repeat <= 2; repeat++) {
      int shift = (int) (repeat * delay * RATE);
      for (int i = 0; i < dry.length && (loops || i + shift < dry.length); i++) {
        samples[(i + shift) % dry.length] += Math.pow(gain, repeat) * dry[i];
      }
    }
    return this;
  }

  void save(Path folder) throws IOException, InterruptedException {
    String file = folder.resolve(name + ".ogg").toString();
    Process encoder =
        new ProcessBuilder(
                "oggenc",
                "--quiet",
                "--raw",
                "--raw-chan=1",
                "--raw-rate=" + RATE,
                "--quality=1",
                "--serial=1",
                "--output=" + file,
                "-")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try (OutputStream out = encoder.getOutputStream()) {
      out.write(pcm());
    }
    if (encoder.waitFor() != 0) {
      throw new IOException("oggenc could not write " + file);
    }
  }

  private byte[] pcm() {
    double scale = peak * Short.MAX_VALUE / Arrays.stream(samples).map(Math::abs).max().orElse(1);
    ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < samples.length; i++) {
      double fade = loops ? 1 : Math.min(1, (samples.length - i) / (FADE * RATE));
      bytes.putShort((short) Math.round(samples[i] * scale * fade));
    }
    return bytes.array();
  }

  /** Reads a note such as C4 or F#5. A4 is 440 Hz. */
  private static double hertz(String note) {
    int semitone = "C D EF G A B".indexOf(note.charAt(0)) + (note.contains("#") ? 1 : 0);
    int octave = note.charAt(note.length() - 1) - '0';
    return 440 * Math.pow(2, octave - 4 + (semitone - 9) / 12.0);
  }
}
