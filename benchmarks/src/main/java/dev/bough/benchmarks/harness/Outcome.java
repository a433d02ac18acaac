package dev.bough.benchmarks.harness;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Where a side ended up: named figures, such as a count or a mean height, and named series, such as
 * every position or every pixel.
 */
public final class Outcome implements Serializable {
  private static final long serialVersionUID = 1;

  private final Map<String, Double> figures = new LinkedHashMap<>();
  private final Map<String, float[]> series = new LinkedHashMap<>();

  /** Adds a figure and returns this outcome. */
  public Outcome with(String name, double value) {
    figures.put(name, value);
    return this;
  }

  /** Adds a series, which is not copied, and returns this outcome. */
  public Outcome with(String name, float[] values) {
    series.put(name, values);
    return this;
  }

  /** Returns a figure, which must have been added. */
  public double get(String name) {
    Double value = figures.get(name);
    if (value == null) {
      throw new Mismatch("there is no figure \"" + name + "\" in " + this);
    }
    return value;
  }

  /** Requires both outcomes to have the same figures, each within a fraction of the peer's. */
  public void requireSameAs(Outcome peer, double fraction) {
    if (figures.isEmpty() || !figures.keySet().equals(peer.figures.keySet())) {
      throw new Mismatch(this + " cannot be compared with the peer's " + peer);
    }
    for (String name : figures.keySet()) {
      requireClose(name, peer, fraction);
    }
  }

  /** Requires a figure to differ from the peer's by at most a fraction of the peer's. */
  public void requireClose(String name, Outcome peer, double fraction) {
    double expected = peer.get(name);
    boolean close = Math.abs(get(name) - expected) <= fraction * Math.abs(expected);
    if (!close) {
      throw new Mismatch(name + " is " + get(name) + ", but the peer's is " + expected);
    }
  }

  /** Requires a figure to lie in a range, ends included. */
  public void requireBetween(String name, double low, double high) {
    boolean inside = get(name) >= low && get(name) <= high;
    if (!inside) {
      throw new Mismatch(name + " is " + get(name) + ", not from " + low + " to " + high);
    }
  }

  /**
   * Requires a series to match the peer's, value by value.
   *
   * @param distance how far apart two values may be and still match
   * @param outliers the fraction of the values that need not match
   */
  public void requireMatching(String name, Outcome peer, double distance, double outliers) {
    float[] actual = series.get(name);
    float[] expected = peer.series.get(name);
    if (actual == null || expected == null || actual.length != expected.length) {
      throw new Mismatch("both sides need a series \"" + name + "\" of one length");
    }
    int different = 0;
    for (int i = 0; i < actual.length; i++) {
      different += Math.abs(actual[i] - expected[i]) <= distance ? 0 : 1;
    }
    if (different > outliers * actual.length) {
      String share = different + " of " + actual.length + " values of " + name;
      throw new Mismatch(share + " are more than " + distance + " from the peer's");
    }
  }

  @Override
  public String toString() {
    return series.isEmpty() ? figures.toString() : figures + " and the series " + series.keySet();
  }
}
