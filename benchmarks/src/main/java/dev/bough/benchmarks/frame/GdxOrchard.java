package dev.bough.benchmarks.frame;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntityEdit;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Affine2;
import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.frame.GdxDrawSystem.Look;
import dev.bough.benchmarks.gdx.GdxScreen;
import dev.bough.benchmarks.gdx.Pose;
import dev.bough.benchmarks.gdx.PoseSystem;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * The game on Artemis, gdx-box2d and SpriteBatch, with one atlas. A part's number is its entity.
 */
final class GdxOrchard implements Orchard {
  @SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
  private static final class Wind extends IteratingSystem {
    ComponentMapper<Pose> poses;
    ComponentMapper<Sway> sways;

    Wind() {
      super(Aspect.all(Pose.class, Sway.class));
    }

    @Override
    protected void process(int entity) {
      poses.get(entity).setRotation(sways.get(entity).next());
    }
  }

  private final GdxScreen screen = GdxScreen.stubbed();
  private final TextureRegion[] regions = screen.atlas(0, Art.IMAGES);
  private final GdxFruitSystem fruitSystem = new GdxFruitSystem();
  private final World world;
  private final ComponentMapper<Pose> poses;
  private final int[] fruit;

  GdxOrchard(Field field) {
    world =
        new World(
            new WorldConfiguration()
                .setSystem(new Wind())
                .setSystem(fruitSystem)
                .setSystem(new PoseSystem())
                .setSystem(new GdxDrawSystem(screen, field)));
    poses = world.getMapper(Pose.class);
    fruit = new int[field.fruit()];
  }

  @Override
  public int addTree(float x, float y) {
    return spawn(new Pose(null, x, y, 0)).getEntityId();
  }

  @Override
  public int addPart(
      int parent, float x, float y, float angle, float size, int image, @Nullable Sway sway) {
    EntityEdit part =
        spawn(new Pose(poses.get(parent), x, y, angle)).add(new Look(regions[image], size, size));
    if (sway != null) {
      part.add(sway);
    }
    return part.getEntityId();
  }

  @Override
  public void addBranch(float x, float y, float angle) {
    fruitSystem.addBranch(x, y, angle);
    spawn(new Pose(null, x, y, angle))
        .add(new Look(regions[BRANCH_IMAGE], BRANCH_WIDTH, BRANCH_HEIGHT));
  }

  private EntityEdit spawn(Pose pose) {
    return world.edit(world.create()).add(pose);
  }

  @Override
  public void spawnFruit(int slot, float x, float y, int image) {
    fruit[slot] = fruitSystem.spawn(x, y, regions[image]);
  }

  @Override
  public void despawnFruit(int slot) {
    fruitSystem.despawn(fruit[slot]);
  }

  @Override
  public void update() {
    world.process();
  }

  @Override
  public int score() {
    return fruitSystem.score;
  }

  @Override
  public int buffered() {
    return screen.stubbedSprites();
  }

  @Override
  public float fruitY(int slot) {
    return fruitSystem.fruits.get(fruit[slot]).world.m12;
  }

  @Override
  public Vector2f partPosition(int part, Vector2f out) {
    Affine2 pose = poses.get(part).world;
    return out.set(pose.m02, pose.m12);
  }

  @Override
  public void close() {
    world.dispose();
  }
}
