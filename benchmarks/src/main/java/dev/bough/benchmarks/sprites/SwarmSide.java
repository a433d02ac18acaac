package dev.bough.benchmarks.sprites;

import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import dev.bough.core.math.Trig;
import dev.bough.render.screen.Offscreen;
import java.util.Random;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11C;

/** Gives any engine the same sprites, whose images take turns. */
final class SwarmSide implements Side {
  private final Swarm swarm;
  private final @Nullable Offscreen target;
  private final int size;

  /** Takes the screen that the swarm draws on, or null where its draw calls are stubbed. */
  SwarmSide(Swarm swarm, @Nullable Offscreen target, Layout layout, int images) {
    this.swarm = swarm;
    this.target = target;
    size = layout.size();
    Random random = layout.random();
    for (int sprite = 0; sprite < size; sprite++) {
      swarm.add(
          sprite,
          sprite % images,
          random.nextFloat(-Motion.REACH_X, Motion.REACH_X),
          random.nextFloat(-Motion.REACH_Y, Motion.REACH_Y),
          random.nextFloat(-Trig.PI, Trig.PI),
          new Motion(random.nextFloat(-5, 5), random.nextFloat(-5, 5), random.nextFloat(-3, 3)));
    }
  }

  @Override
  public void step() {
    swarm.update();
    if (target != null) {
      target.finish();
    }
  }

  @Override
  public Outcome outcome() {
    float[] poses = new float[3 * size];
    Vector3f pose = new Vector3f();
    for (int sprite = 0; sprite < size; sprite++) {
      swarm.pose(sprite, pose);
      for (int axis = 0; axis < 3; axis++) {
        poses[3 * sprite + axis] = pose.get(axis);
      }
    }
    Outcome outcome = new Outcome().with("poses", poses);
    return target == null
        ? outcome.with("buffered", swarm.buffered())
        : outcome.with("picture", picture());
  }

  /** Returns each pixel's red, green and blue as a display would show them, whatever its alpha. */
  private static float[] picture() {
    float[] channels = new float[3 * Art.WIDTH * Art.HEIGHT];
    GL11C.glReadPixels(0, 0, Art.WIDTH, Art.HEIGHT, GL11C.GL_RGB, GL11C.GL_FLOAT, channels);
    return channels;
  }

  @Override
  public void close() {
    swarm.close();
    if (target != null) {
      target.close();
    }
  }
}
