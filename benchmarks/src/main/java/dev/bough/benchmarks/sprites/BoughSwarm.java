package dev.bough.benchmarks.sprites;

import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.harness.Advance;
import dev.bough.benchmarks.harness.Pass;
import dev.bough.benchmarks.harness.Side;
import dev.bough.core.scene.Columns;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Query2;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;
import dev.bough.core.scene.TransformSystem;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.screen.Screen;
import java.util.Arrays;
import java.util.function.Consumer;
import org.joml.Vector3f;

/** Bough's Transforms, Sprites and RenderSystem: one tick and one frame per update. */
final class BoughSwarm implements Swarm {
  static final class Motions extends Columns {
    float[] x = {};
    float[] y = {};
    float[] angle = {};
    float[] speedX = {};
    float[] speedY = {};
    float[] spin = {};
  }

  private final Scene scene = Scene.builder().build();
  private final Screen screen;
  private final Image[] images;
  private final Node[] nodes;
  private final Pass pass;

  BoughSwarm(Screen screen, int size, int imageCount) {
    this(screen, size, imageCount, Pass.QUERY);
  }

  BoughSwarm(Screen screen, int size, int imageCount, Pass pass) {
    this.pass = pass;
    this.screen = screen;
    screen.setBackground(Color.BLACK);
    images = new Image[imageCount];
    Arrays.setAll(images, image -> Image.of(Art.pixels(image)));
    nodes = new Node[size];
    scene.fixedSystems().add(SceneSystem.of("Movement", movement()));
    scene.fixedSystems().add(new TransformSystem());
    scene.frameSystems().add(new RenderSystem(screen));
    scene.spawn("camera").add(Camera.fit(Motion.VIEW_WIDTH, Motion.VIEW_HEIGHT));
  }

  private Consumer<Scene> movement() {
    Query2<Transform, Motion> moving = scene.query(Transform.class, Motion.class);
    return switch (pass) {
      case QUERY -> unused -> moving.forEach(BoughSwarm::move);
      case PARALLEL_QUERY -> unused -> moving.forEachInParallel(BoughSwarm::move);
      case COLUMNS -> unused -> moveAll(scene.columns(Motions.class));
    };
  }

  private static void moveAll(Motions all) {
    bounce(all.x, all.speedX, all.size(), Motion.REACH_X);
    bounce(all.y, all.speedY, all.size(), Motion.REACH_Y);
    Advance.by(all.speedX, all.x, all.size());
    Advance.by(all.speedY, all.y, all.size());
    Advance.by(all.spin, all.angle, all.size());
    all.writePositions(all.x, all.y);
    all.writeRotations(all.angle);
  }

  private static void bounce(float[] position, float[] speed, int rows, float reach) {
    for (int row = 0; row < rows; row++) {
      if (Math.abs(position[row]) > reach) {
        speed[row] = Math.copySign(speed[row], -position[row]);
      }
    }
  }

  private static void move(Transform transform, Motion motion) {
    motion.bounce(transform.x(), transform.y());
    transform.translate(motion.x * Side.DT, motion.y * Side.DT).rotate(motion.spin * Side.DT);
  }

  @Override
  public void add(int sprite, int image, float x, float y, float angle, Motion motion) {
    nodes[sprite] = scene.spawn().at(x, y).add(Sprite.of(images[image]));
    nodes[sprite].transform().setRotation(angle);
    if (pass != Pass.COLUMNS) {
      nodes[sprite].add(motion);
      return;
    }
    Motions all = scene.columns(Motions.class);
    int row = all.addTo(nodes[sprite]);
    all.x[row] = x;
    all.y[row] = y;
    all.angle[row] = angle;
    all.speedX[row] = motion.x;
    all.speedY[row] = motion.y;
    all.spin[row] = motion.spin;
  }

  @Override
  public void update() {
    scene.tick();
    screen.beginFrame();
    scene.frame(Side.DT, Art.ALPHA);
    screen.present();
  }

  @Override
  public Vector3f pose(int sprite, Vector3f out) {
    Transform transform = nodes[sprite].transform();
    return out.set(transform.x(), transform.y(), transform.rotation());
  }

  @Override
  public int buffered() {
    return screen.quadCount();
  }

  @Override
  public void close() {
    screen.close();
  }
}
