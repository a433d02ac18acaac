package dev.bough.benchmarks.frame;

import com.artemis.Component;
import dev.bough.benchmarks.harness.Side;

/** Swings a part of the scenery like a pendulum, at the same cost on either side. */
public final class Sway extends Component {
  private static final float STIFFNESS = 4;

  private final float restAngle;
  private float offset;
  private float speed;

  /** Artemis requires this constructor. */
  public Sway() {
    this(0, 0);
  }

  Sway(float restAngle, float speed) {
    this.restAngle = restAngle;
    this.speed = speed;
  }

  /** Advances one step and returns the part's angle. */
  float next() {
    speed -= STIFFNESS * offset * Side.DT;
    offset += speed * Side.DT;
    return restAngle + offset;
  }
}
