import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** Turns a pitch in hertz and a length in seconds into a wave, which is a function of time. */
@FunctionalInterface
interface Instrument {
  /** A struck bar, whose overtones lie at 4 and 10 times its pitch and die first. */
  Instrument MARIMBA =
      (hz, length) ->
          t -> partial(hz, t, 6) + 0.35 * partial(4 * hz, t, 22) + 0.08 * partial(10 * hz, t, 60);

  Instrument BELL =
      (hz, length) ->
          t -> partial(hz, t, 4) + 0.3 * partial(2 * hz, t, 6) + 0.12 * partial(3 * hz, t, 10);

  /** A plucked string: the higher a harmonic, the fainter and shorter. */
  Instrument GUITAR =
      (hz, length) ->
          t -> {
            double sum = 0;
            for (int n = 1; n <= 7; n++) {
              sum += partial(n * hz, t, 2.5 + 2 * n) / n;
            }
            return 0.7 * sum * held(t, length);
          };

  Instrument BASS =
      (hz, length) ->
          t ->
              held(t, length)
                  * (partial(hz, t, 2.5)
                      + 0.45 * partial(2 * hz, t, 4)
                      + 0.2 * partial(3 * hz, t, 7));

  /** It swells, and then wavers. */
  Instrument FLUTE =
      (hz, length) ->
          t -> {
            double bent = t + 0.00016 * Math.min(1, 2 * t) * sine(5 * t);
            double tone = sine(hz * bent) + 0.2 * sine(2 * hz * bent) + 0.06 * sine(3 * hz * bent);
            return tone * (1 - Math.exp(-25 * t)) * Math.exp(-0.5 * t) * held(t, length);
          };

  DoubleUnaryOperator note(double hz, double length);

  /** A tone that slides from one pitch towards another, and dies away at a rate per second. */
  static DoubleUnaryOperator slide(double fromHz, double toHz, double speed, double decay) {
    return t ->
        sine(toHz * t + (fromHz - toHz) * (1 - Math.exp(-speed * t)) / speed)
            * Math.exp(-decay * t);
  }

  /** Noise, from dull at a brightness near 0 to a hiss at 1. It must be sampled in order. */
  static DoubleUnaryOperator noise(double brightness, double decay) {
    Random random = new Random(1);
    double[] smoothed = new double[2];
    return t -> {
      smoothed[0] += brightness * (random.nextDouble(-1, 1) - smoothed[0]);
      smoothed[1] += brightness / 3 * (smoothed[0] - smoothed[1]);
      return (smoothed[0] - smoothed[1]) / Math.sqrt(brightness) * Math.exp(-decay * t);
    };
  }

  private static double sine(double turns) {
    return Math.sin(2 * Math.PI * turns);
  }

  /** Leaves out what is too high for the sample rate, which would come back as a false note. */
  private static double partial(double hz, double t, double decay) {
    return hz < Track.RATE * 0.45 ? sine(hz * t) * Math.exp(-decay * t) : 0;
  }

  private static double held(double t, double length) {
    return t < length ? 1 : Math.exp(-25 * (t - length));
  }
}
