package dev.bough.benchmarks.harness;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;

/** Named figures that describe where a side ended up, such as a count or a mean height. */
public final class Outcome implements Serializable {
  private static final long serialVersionUID = 1;

  private final Map<String, Double> figures = new LinkedHashMap<>();

  /** Adds a figure and returns this outcome. */
  public Outcome with(String name, double value) {
    figures.put(name, value);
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

  @Override
  public String toString() {
    return figures.toString();
  }
}
