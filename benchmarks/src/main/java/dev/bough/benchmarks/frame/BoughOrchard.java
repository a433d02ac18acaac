package dev.bough.benchmarks.frame;

import com.artemis.Component;
import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.harness.Side;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Query2;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;
import dev.bough.core.scene.TransformSystem;
import dev.bough.physics.Body;
import dev.bough.physics.PhysicsSystem;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.image.Image;
import dev.bough.render.screen.DryScreen;
import dev.bough.render.text.Label;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The game on Bough: one tick and one frame per update. */
final class BoughOrchard implements Orchard {
  private static final class Fruit extends Component {
    boolean scored;
  }

  private static final class Branch extends Component {}

  private final DryScreen screen = DryScreen.open(Art.WIDTH, Art.HEIGHT);
  private final Scene scene = Scene.builder().build();
  private final Image[] images = new Image[Art.IMAGES];
  private final List<Node> parts = new ArrayList<>();
  private final Label label = Label.of("").size(2).layer(1);
  private final StringBuilder text = new StringBuilder();
  private final Node[] fruit;
  private int score;

  BoughOrchard(Field field) {
    Arrays.setAll(images, image -> Image.of(Art.pixels(image)));
    fruit = new Node[field.fruit()];
    Query2<Transform, Sway> swaying = scene.query(Transform.class, Sway.class);
    PhysicsSystem physics = new PhysicsSystem(0, GRAVITY);
    scene.fixedSystems().add(SceneSystem.of("Wind", unused -> swaying.forEach(BoughOrchard::sway)));
    scene.fixedSystems().add(physics);
    scene.fixedSystems().add(new TransformSystem());
    scene.frameSystems().add(new RenderSystem(screen));
    physics.onContactBegin(Fruit.class, Branch.class, (falling, branch) -> hit(falling));
    scene.spawn("camera").add(Camera.fit(field.width(), field.height()));
    scene.spawn("score").at(0, 0).add(label);
  }

  private static void sway(Transform transform, Sway sway) {
    transform.setRotation(sway.next());
  }

  private void hit(Fruit falling) {
    if (!falling.scored) {
      falling.scored = true;
      score++;
    }
  }

  @Override
  public int addTree(float x, float y) {
    parts.add(scene.spawn().at(x, y));
    return parts.size() - 1;
  }

  @Override
  public int addPart(
      int parent, float x, float y, float angle, float size, int image, @Nullable Sway sway) {
    Node part = parts.get(parent).spawn().at(x, y).add(Sprite.of(images[image]).size(size, size));
    part.transform().setRotation(angle);
    if (sway != null) {
      part.add(sway);
    }
    parts.add(part);
    return parts.size() - 1;
  }

  @Override
  public void addBranch(float x, float y, float angle) {
    Node branch = scene.spawn().at(x, y).add(new Branch());
    branch.transform().setRotation(angle);
    branch
        .add(Body.fixed().box(BRANCH_WIDTH, BRANCH_HEIGHT).friction(FRICTION))
        .add(Sprite.of(images[BRANCH_IMAGE]).size(BRANCH_WIDTH, BRANCH_HEIGHT));
  }

  @Override
  public void spawnFruit(int slot, float x, float y, int image) {
    Body body = Body.dynamic().circle(FRUIT_RADIUS).friction(FRICTION).bounce(BOUNCE);
    fruit[slot] =
        scene
            .spawn()
            .at(x, y)
            .add(new Fruit())
            .add(body.velocity(0, FRUIT_SPEED))
            .add(Sprite.of(images[image]).width(2 * FRUIT_RADIUS));
  }

  @Override
  public void despawnFruit(int slot) {
    fruit[slot].despawn();
  }

  @Override
  public void update() {
    scene.tick();
    text.setLength(0);
    label.text(text.append("Score ").append(score));
    screen.beginFrame();
    scene.frame(Side.DT, Art.ALPHA);
    screen.present();
  }

  @Override
  public int score() {
    return score;
  }

  @Override
  public int buffered() {
    return screen.quadCount();
  }

  @Override
  public float fruitY(int slot) {
    return fruit[slot].transform().worldY();
  }

  @Override
  public Vector2f partPosition(int part, Vector2f out) {
    return parts.get(part).transform().worldPosition(out);
  }

  @Override
  public void close() {
    scene.close();
    screen.close();
  }
}
