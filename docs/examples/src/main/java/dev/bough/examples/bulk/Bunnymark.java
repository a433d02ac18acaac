package dev.bough.examples.bulk;

import dev.bough.core.math.SeededRandom;
import dev.bough.core.scene.Columns;
import dev.bough.core.scene.Prefab;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.TransformSystem;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.screen.Offscreen;
import java.util.Arrays;

/**
 * Finds how many moving sprites hold 60 frames a second. It draws offscreen at 1280×720, and counts
 * each frame's tick, its drawing and the wait for the GPU.
 */
public final class Bunnymark {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final int FRAMES_PER_TRIAL = 15;

  private static final Prefab BUNNY =
      Prefab.named("bunny").with(Bunnies.class).withCopyOf(Sprite.of("ball.png").width(4));

  private Bunnymark() {}

  static final class Bunnies extends Columns {
    float[] x = {};
    float[] y = {};
    float[] speedX = {};
    float[] speedY = {};
  }

  static final class Hopping extends SceneSystem {
    @Override
    protected void update() {
      Bunnies bunnies = scene().columns(Bunnies.class);
      bounce(bunnies.x, bunnies.speedX, bunnies.size(), WIDTH / 2f);
      bounce(bunnies.y, bunnies.speedY, bunnies.size(), HEIGHT / 2f);
      bunnies.writePositions(bunnies.x, bunnies.y);
    }

    private void bounce(float[] position, float[] speed, int rows, float wall) {
      float seconds = delta();
      for (int row = 0; row < rows; row++) {
        position[row] += speed[row] * seconds;
        if (Math.abs(position[row]) > wall) {
          speed[row] = Math.copySign(speed[row], -position[row]);
        }
      }
    }
  }

  public static void main(String[] args) {
    try (Offscreen screen = Offscreen.open(WIDTH, HEIGHT);
        Scene scene =
            Scene.builder()
                .fixed(new Hopping(), new TransformSystem())
                .frame(new RenderSystem(screen))
                .build()) {
      scene.spawn("camera").add(Camera.fit(WIDTH, HEIGHT));
      int held = 0;
      // Three slow trials in a row end it, so that compiling or a busy moment does not.
      for (int slow = 0; slow < 3; ) {
        int count = held + Math.max(500, held / 10);
        spawnUpTo(count, scene);
        if (medianSeconds(scene, screen) <= 1.0 / 60) {
          held = count;
          slow = 0;
        } else {
          slow++;
        }
      }
      System.out.println(held + " moving sprites of 4 pixels hold 60 frames a second");
    }
  }

  private static void spawnUpTo(int count, Scene scene) {
    Bunnies bunnies = scene.columns(Bunnies.class);
    SeededRandom random = scene.random();
    int first = bunnies.size();
    BUNNY.spawn(scene, count - first);
    for (int row = first; row < count; row++) {
      bunnies.speedX[row] = random.nextFloat(-300, 300);
      bunnies.speedY[row] = random.nextFloat(-300, 300);
    }
  }

  private static double medianSeconds(Scene scene, Offscreen screen) {
    long[] nanos = new long[FRAMES_PER_TRIAL];
    for (int frame = 0; frame < nanos.length; frame++) {
      long start = System.nanoTime();
      scene.tick();
      screen.beginFrame();
      scene.frame(scene.delta(), 1);
      screen.present();
      nanos[frame] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    return nanos[nanos.length / 2] / 1e9;
  }
}
