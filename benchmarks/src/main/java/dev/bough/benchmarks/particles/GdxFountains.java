package dev.bough.benchmarks.particles;

import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter.IndependentScaledNumericValue;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter.ScaledNumericValue;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Array;
import dev.bough.benchmarks.gdx.GdxScreen;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** libGDX's ParticleEffect, updated and drawn in its one-pass way, with no change of blending. */
final class GdxFountains implements Side {
  private final GdxScreen screen = GdxScreen.stubbed();
  private final ParticleEffect effect = new ParticleEffect();

  private static final class Fountain extends ParticleEmitter {
    /** Adds the living particles to a list. */
    void list(List<Sprite> into) {
      for (Particle particle : getParticles()) {
        if (particle instanceof Drop drop && drop.isAlive()) {
          into.add(drop);
        }
      }
    }

    @Override
    protected Particle newParticle(Sprite sprite) {
      return new Drop(sprite);
    }
  }

  private static final class Drop extends ParticleEmitter.Particle {
    Drop(Sprite sprite) {
      super(sprite);
    }

    boolean isAlive() {
      return currentLife > 0;
    }
  }

  GdxFountains(Layout layout) {
    screen.show(Fountains.VIEW_WIDTH, Fountains.VIEW_HEIGHT);
    TextureRegion image = screen.atlas(0, 1)[0];
    for (double x : Fountains.places(layout)) {
      effect.getEmitters().add(fountain(image, (float) x));
    }
    effect.start();
    for (int i = 0; i < Fountains.STEPS_TO_FILL; i++) {
      step();
    }
  }

  @Override
  public void step() {
    screen.begin();
    effect.draw(screen.batch(), DT);
    screen.end();
  }

  @Override
  public Outcome outcome() {
    List<Sprite> drops = new ArrayList<>();
    effect.getEmitters().forEach(emitter -> ((Fountain) emitter).list(drops));
    return new Outcome()
        .with("buffered", screen.stubbedSprites())
        .with("height", mean(drops, drop -> drop.getY() + drop.getHeight() / 2))
        .with("size", mean(drops, drop -> drop.getWidth() * drop.getScaleX()))
        .with("alpha", mean(drops, drop -> drop.getColor().a));
  }

  private static Fountain fountain(TextureRegion image, float x) {
    Fountain fountain = new Fountain();
    fountain.setMaxParticleCount((int) (1.1f * Fountains.RATE * Fountains.MEAN_LIFE));
    fountain.setSprites(Array.with(new Sprite(image)));
    fountain.setPosition(x, 0);
    fountain.setContinuous(true);
    fountain.setAdditive(false);
    fountain.getDuration().setLow(1000);
    fountain.getEmission().setHigh(Fountains.RATE);
    steady(fountain.getLife(), 1000 * Fountains.MIN_LIFE, 1000 * Fountains.MAX_LIFE);
    ((IndependentScaledNumericValue) fountain.getLife()).setIndependent(true);
    steady(fountain.getVelocity(), Fountains.MIN_SPEED, Fountains.MAX_SPEED);
    steady(
        fountain.getAngle(), 90 - Fountains.SPREAD_DEGREES / 2, 90 + Fountains.SPREAD_DEGREES / 2);
    // Its gravity is a speed, not an acceleration, so it has to grow over the life.
    float lastSpeed = Fountains.GRAVITY * Fountains.MEAN_LIFE;
    float turn = Fountains.SPIN_DEGREES * Fountains.MEAN_LIFE;
    ramp(fountain.getGravity(), 0, lastSpeed, lastSpeed);
    ramp(fountain.getRotation(), 0, -turn, turn);
    ramp(fountain.getXScale(), Fountains.FIRST_SIZE, Fountains.LAST_SIZE, Fountains.LAST_SIZE);
    ramp(fountain.getTransparency(), 1, 0, 0);
    fountain.getTint().setTimeline(new float[] {0, 1});
    fountain.getTint().setColors(new float[] {1, 1, 1, 0, 0, 1});
    return fountain;
  }

  private static void steady(ScaledNumericValue value, float min, float max) {
    value.setActive(true);
    value.setHigh(min, max);
  }

  private static void ramp(ScaledNumericValue value, float first, float lastMin, float lastMax) {
    steady(value, lastMin, lastMax);
    value.setLow(first);
    value.setTimeline(new float[] {0, 1});
    value.setScaling(new float[] {0, 1});
  }

  private static double mean(List<Sprite> drops, ToDoubleFunction<Sprite> figure) {
    return drops.stream().mapToDouble(figure).average().orElseThrow();
  }
}
