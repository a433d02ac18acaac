package dev.bough.fruitcatch.view;

import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.render.image.Color;
import dev.bough.render.particle.Emitter;
import dev.bough.render.particle.Particles;

/** Particles that fly from where something happened. */
final class Bursts {
  private static final float UP = Trig.PI / 2;

  private static final Particles LEAVES =
      Particles.of(Art.LEAF.image())
          .life(0.8f, 1.3f)
          .speed(0.8f, 2.2f)
          .gravity(0, -3.5f)
          .drag(2.5f)
          .rotation(0, Trig.TAU)
          .spin(-4, 4)
          .size(0.3f, 0.3f, 0.28f, 0);

  private static final Particles STARS =
      Particles.of(Art.STAR.image())
          .life(0.45f, 0.75f)
          .speed(3, 6)
          .direction(UP, 1.9f)
          .gravity(0, -11)
          .spin(-7, 7)
          .scale(0.6f, 1.2f)
          .size(0.2f, 0.3f, 0.25f, 0);

  private static final Particles JUICE =
      Particles.circles()
          .life(0.35f, 0.6f)
          .speed(2, 4.8f)
          .direction(UP, 2.1f)
          .gravity(0, -13)
          .scale(0.5f, 1.2f)
          .size(0.18f, 0.15f, 0);

  private static final Particles CONFETTI =
      STARS.life(1, 1.7f).speed(3, 11).direction(UP, Trig.TAU).gravity(0, -4).drag(1.6f);

  private Bursts() {}

  static void leaves(Node from) {
    send(from, Emitter.of(LEAVES).burst(4));
  }

  static void stars(Node from) {
    send(from, Emitter.of(STARS).burst(12));
  }

  static void juice(Node from, Color colour) {
    send(from, Emitter.of(JUICE).tint(colour).burst(24));
  }

  static void confetti(Node from) {
    send(from, Emitter.of(CONFETTI).burst(90));
  }

  /** Gives the particles a node of their own, since they outlast the fruit that they came from. */
  private static void send(Node from, Emitter emitter) {
    Fleeting.spawn(from.scene(), "burst")
        .at(from.transform().worldX(), from.transform().worldY())
        .add(emitter.layer(Depth.EFFECTS).despawnWhenDone());
  }
}
