package dev.bough.benchmarks.maps;

import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Side;

/** A camera's way over a map: straight lines that bounce off its edges. A unit is a cell. */
final class Flight {
  /** The cells from the bottom of the view to its top: each is 32 pixels on the screen. */
  static final float VIEW_HEIGHT = Art.HEIGHT / 32f;

  static final float VIEW_WIDTH = Art.WIDTH / 32f;

  private static final float CELLS_PER_SECOND = 12;

  private final int side;
  private double travelled;

  Flight(int side, Layout layout) {
    this.side = side;
    travelled = layout.random().nextInt(side);
  }

  void step() {
    travelled += CELLS_PER_SECOND * Side.DT;
  }

  /** Returns the distance from the left of the map. */
  float x() {
    return bounce(0.8 * travelled, VIEW_WIDTH);
  }

  /** Returns the distance from its top. */
  float y() {
    return bounce(0.6 * travelled, VIEW_HEIGHT);
  }

  private float bounce(double distance, float view) {
    double room = Math.max(1, side - view);
    double laps = distance / (2 * room);
    return (float) (view / 2 + room * Math.abs(2 * (laps - Math.floor(laps)) - 1));
  }
}
