package dev.bough.benchmarks.tree;

import com.artemis.Component;

/** Marks a node that turns, on either side. */
public final class Spin extends Component {
  final float radiansPerSecond;

  /** Artemis requires this constructor. */
  public Spin() {
    this(0);
  }

  Spin(float radiansPerSecond) {
    this.radiansPerSecond = radiansPerSecond;
  }
}
