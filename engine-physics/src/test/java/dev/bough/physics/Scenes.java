package dev.bough.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Scenes that several tests use. */
final class Scenes {
  private Scenes() {}

  /** Gives a body one of five shapes, each within a metre of its origin. */
  static Body shaped(Body body, int kind) {
    return switch (kind % 5) {
      case 0 -> body.circle(0.4f);
      case 1 -> body.box(0.9f, 0.6f);
      case 2 -> body.capsule(0.4f, 1);
      case 3 -> body.polygon(-0.4f, -0.3f, 0.5f, -0.3f, 0, 0.5f);
      default -> body.polygon(-0.4f, -0.4f, 0.4f, -0.4f, 0.4f, 0, 0, 0, 0, 0.4f, -0.4f, 0.4f);
    };
  }

  /** Mixed shapes that fall into a chain bowl, past a paddle and a hanging chain of links. */
  static List<Body> bowl(Lab lab, int count) {
    int columns = (int) Math.sqrt(2 * count);
    float half = 0.6f * columns + 2;
    Body bowl =
        lab.put(0, 0, Body.fixed().loop(-half, 200, -half, 2, -2, 0, 2, 0, half, 2, half, 200));
    lab.put(0, 1.5f, Body.kinematic().box(2, 0.3f).spin(1));
    Body last = bowl;
    for (int i = 0; i < 4; i++) {
      Body link = lab.put(-half + 1.5f + i, 3, Body.dynamic().box(1, 0.2f));
      Joints.revolute(last, link, -half + 1 + i, 3);
      last = link;
    }
    Random random = new Random(7);
    List<Body> bodies = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      float x = 1.2f * (i % columns) - 0.6f * columns + 0.1f * random.nextFloat();
      int row = i / columns;
      bodies.add(lab.put(x, 4 + 1.2f * row, shaped(Body.dynamic().bounce(0.1f), i)));
    }
    return bodies;
  }
}
