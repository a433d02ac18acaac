package dev.bough.core.math;

import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A random source (SplitMix64) whose whole state is one {@code long}. The methods declared here
 * give the same numbers for one seed on every JVM; the defaults of {@link RandomGenerator} do not
 * promise that. Not thread-safe, and not for secrets.
 */
public final class SeededRandom implements RandomGenerator, Stateful {
  private long state;

  /** Starts the sequence for a seed. */
  public SeededRandom(long seed) {
    state = seed;
  }

  @Override
  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  @Override
  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    if (origin >= bound) {
      throw emptyRange(origin, bound);
    }
    long span = bound - origin;
    long mask = -1L >>> Long.numberOfLeadingZeros(span);
    long offset;
    do {
      offset = nextLong() & mask;
    } while (Long.compareUnsigned(offset, span) >= 0);
    return origin + offset;
  }

  @Override
  public int nextInt() {
    return (int) (nextLong() >>> 32);
  }

  @Override
  public int nextInt(int bound) {
    return (int) nextLong(0, bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return (int) nextLong(origin, bound);
  }

  @Override
  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  @Override
  public float nextFloat() {
    return (float) (nextLong() >>> 40) * 0x1p-24f;
  }

  @Override
  public float nextFloat(float bound) {
    return nextFloat(0, bound);
  }

  @Override
  public float nextFloat(float origin, float bound) {
    return Math.min((float) nextDouble(origin, bound), Math.nextDown(bound));
  }

  @Override
  public double nextDouble() {
    return (double) (nextLong() >>> 11) * 0x1p-53;
  }

  @Override
  public double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  @Override
  public double nextDouble(double origin, double bound) {
    if (!(origin < bound && Double.isFinite(bound - origin))) {
      throw emptyRange(origin, bound);
    }
    return Math.min(origin + nextDouble() * (bound - origin), Math.nextDown(bound));
  }

  @Override
  public double nextExponential() {
    return -StrictMath.log(1 - nextDouble());
  }

  @Override
  public double nextGaussian() {
    return Math.sqrt(2 * nextExponential()) * StrictMath.cos(2 * Math.PI * nextDouble());
  }

  @Override
  public double nextGaussian(double mean, double deviation) {
    return mean + deviation * nextGaussian();
  }

  /** Returns true with a probability from 0 to 1. */
  public boolean chance(float probability) {
    return nextFloat() < probability;
  }

  /** Returns one of the choices, of which there must be at least one. */
  public <T> T pick(List<T> choices) {
    return choices.get(nextInt(choices.size()));
  }

  @Override
  public void writeState(StateWriter out) {
    out.putLong(state);
  }

  @Override
  public void readState(StateReader in) {
    state = in.getLong();
  }

  private static IllegalArgumentException emptyRange(Number origin, Number bound) {
    return new IllegalArgumentException(
        "Cannot pick a random number from "
            + origin
            + " up to "
            + bound
            + ": the bound must be finite and above the origin.");
  }
}
