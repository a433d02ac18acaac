package dev.bough.examples.physics;

import dev.bough.core.scene.Scene;
import dev.bough.physics.Body;
import dev.bough.physics.Joint;
import dev.bough.physics.Joints;
import java.util.List;

/** Builds the things in the playground. */
final class Toys {
  private final Scene scene;

  Toys(Scene scene) {
    this.scene = scene;
  }

  /** A room with a ditch in the middle of its floor. */
  Body ground() {
    float[] outline = {
      -19.5f, 16.5f, -19.5f, 0, -6, 0, -3, -4, 3, -4, 6, 0, 19.5f, 0, 19.5f, 16.5f
    };
    return put("ground", 0, 0, Body.fixed().loop(outline));
  }

  void pyramid(float x, int rows) {
    float side = 0.8f;
    for (int row = 0; row < rows; row++) {
      for (int i = row; i < rows; i++) {
        float offset = i - (row + rows - 1) / 2f;
        put(
            "crate",
            x + side * offset,
            side * (row + 0.5f),
            Body.dynamic().box(side, side).density(0.5f));
      }
    }
  }

  void bridge(Body ground, int from, int to) {
    Body last = ground;
    for (int x = from; x < to; x++) {
      Body plank = put("plank", x + 0.5f, -0.125f, Body.dynamic().capsule(1.1f, 0.25f).density(8));
      Joints.revolute(last, plank, x, -0.125f).motor(0, 1);
      last = plank;
    }
    Joints.revolute(last, ground, to, -0.125f);
  }

  /** Returns the joints whose motors drive it. */
  List<Joint> car(float x, float y) {
    float[] outline = {
      -1.8f, -0.3f, 1.8f, -0.3f, 1.8f, 0.2f, 0.8f, 0.4f, 0.3f, 1, -1.1f, 1, -1.8f, 0.3f
    };
    Body chassis = put("car", x, y, Body.dynamic().polygon(outline).mass(6));
    return List.of(wheel(chassis, x - 1.1f, y - 0.5f), wheel(chassis, x + 1.1f, y - 0.5f));
  }

  private Joint wheel(Body chassis, float x, float y) {
    Body wheel = put("wheel", x, y, Body.dynamic().circle(0.5f).mass(1.5f).friction(1.5f));
    return Joints.wheel(chassis, wheel, x, y, 0, 1).spring(5, 0.7f).limits(-0.25f, 0.25f);
  }

  void ragDoll(float x, float y) {
    Body torso = put("torso", x, y, Body.dynamic().capsule(0.7f, 1.5f).group(-1));
    Body head = put("head", x, y + 1.1f, Body.dynamic().circle(0.35f).group(-1));
    Joints.revolute(torso, head, x, y + 0.75f).limits(-0.5f, 0.5f).motor(0, 0.1f);
    for (int side = -1; side <= 1; side += 2) {
      Body arm = limb(torso, x + 0.45f * side, y + 0.5f, 0.7f, -2.5f, 2.5f);
      limb(arm, x + 0.45f * side, y - 0.2f, 0.7f, 0, 2.2f);
      Body thigh = limb(torso, x + 0.2f * side, y - 0.6f, 0.9f, -0.6f, 1.6f);
      limb(thigh, x + 0.2f * side, y - 1.5f, 0.9f, -2.2f, 0);
    }
    torso.spin(6);
  }

  /** Hangs a limb from a point, with a little friction in its joint. */
  private Body limb(Body parent, float x, float y, float length, float lower, float upper) {
    Body limb =
        put("limb", x, y - length / 2, Body.dynamic().capsule(0.28f, length + 0.2f).group(-1));
    Joints.revolute(parent, limb, x, y).limits(lower, upper).motor(0, 0.1f);
    return limb;
  }

  private Body put(String name, float x, float y, Body body) {
    scene.spawn(name).at(x, y).add(body);
    return body;
  }
}
