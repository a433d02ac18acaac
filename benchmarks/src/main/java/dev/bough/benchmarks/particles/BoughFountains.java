package dev.bough.benchmarks.particles;

import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import dev.bough.core.math.Trig;
import dev.bough.core.scene.Scene;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.particle.Emitter;
import dev.bough.render.particle.Particles;
import dev.bough.render.screen.DryScreen;
import dev.bough.render.screen.DryScreen.DrawnQuad;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Bough's emitters: one tick and one frame per step. */
final class BoughFountains implements Side {
  private final DryScreen screen = DryScreen.open(Art.WIDTH, Art.HEIGHT);
  private final Scene scene = Scene.builder().frame(new RenderSystem(screen)).build();

  BoughFountains(Layout layout) {
    float spin = (float) Math.toRadians(Fountains.SPIN_DEGREES);
    Particles drops =
        Particles.of(Image.of(Art.pixels(0)))
            .life(Fountains.MIN_LIFE, Fountains.MAX_LIFE)
            .speed(Fountains.MIN_SPEED, Fountains.MAX_SPEED)
            .direction(Trig.PI / 2, (float) Math.toRadians(Fountains.SPREAD_DEGREES))
            .gravity(0, Fountains.GRAVITY)
            .spin(-spin, spin)
            .size(Fountains.FIRST_SIZE, Fountains.LAST_SIZE)
            .color(Color.WHITE, Color.rgba(0x0000FF00));
    scene.spawn("camera").add(Camera.fit(Fountains.VIEW_WIDTH, Fountains.VIEW_HEIGHT));
    for (double x : Fountains.places(layout)) {
      scene.spawn().at((float) x, 0).add(Emitter.of(drops).rate(Fountains.RATE));
    }
    for (int i = 0; i < Fountains.STEPS_TO_FILL; i++) {
      step();
    }
  }

  @Override
  public void step() {
    scene.tick();
    draw();
  }

  @Override
  public Outcome outcome() {
    screen.record(true);
    draw();
    screen.record(false);
    List<DrawnQuad> quads = screen.recorded();
    return new Outcome()
        .with("buffered", quads.size())
        .with("height", mean(quads, DrawnQuad::y))
        .with("size", mean(quads, quad -> 2 * Math.hypot(quad.rightX(), quad.rightY())))
        .with("alpha", mean(quads, quad -> quad.tint().alpha()));
  }

  @Override
  public void close() {
    screen.close();
  }

  private void draw() {
    screen.beginFrame();
    scene.frame(DT, Art.ALPHA);
    screen.present();
  }

  private static double mean(List<DrawnQuad> quads, ToDoubleFunction<DrawnQuad> figure) {
    return quads.stream().mapToDouble(figure).average().orElseThrow();
  }
}
