package dev.bough.fruitcatch.model;

import com.artemis.Component;
import dev.bough.core.scene.Scene;

/** The air of the orchard. */
public final class Weather extends Component {
  private float wind = Level.ALL.get(0).wind();
  private float drag;

  /** Returns the weather of a planted orchard. */
  public static Weather in(Scene scene) {
    return scene.single(Weather.class);
  }

  /** Returns how far a supple branch swings each way, in radians. */
  public float wind() {
    return wind;
  }

  /** Returns the rate at which the air takes speed from a fruit, per second. */
  public float drag() {
    return drag;
  }

  void setWind(float radians) {
    wind = radians;
  }

  void setDrag(float perSecond) {
    drag = perSecond;
  }
}
