package dev.bough.benchmarks.sprites;

import com.artemis.Component;
import dev.bough.benchmarks.art.Art;

/** How a sprite moves, on either side. A sprite is a metre wide and never leaves the view. */
public final class Motion extends Component {
  static final float VIEW_WIDTH = (float) Art.WIDTH / Art.IMAGE_SIZE;
  static final float VIEW_HEIGHT = (float) Art.HEIGHT / Art.IMAGE_SIZE;
  static final float REACH_X = VIEW_WIDTH / 2 - 1;
  static final float REACH_Y = VIEW_HEIGHT / 2 - 1;

  float x;
  float y;
  final float spin;

  /** Artemis requires this constructor. */
  public Motion() {
    this(0, 0, 0);
  }

  Motion(float x, float y, float spin) {
    this.x = x;
    this.y = y;
    this.spin = spin;
  }

  /** Turns back a sprite that has come to the edge. */
  void bounce(float atX, float atY) {
    if (Math.abs(atX) > REACH_X) {
      x = Math.copySign(x, -atX);
    }
    if (Math.abs(atY) > REACH_Y) {
      y = Math.copySign(y, -atY);
    }
  }
}
