package dev.bough.examples.bulk;

import dev.bough.core.animation.Animator;
import dev.bough.core.animation.Clip;
import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.SceneState;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.math.Trig;
import dev.bough.core.path.PathGrid;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;
import dev.bough.core.scene.TransformSystem;
import dev.bough.core.space.PointIndex;
import dev.bough.core.tween.Tween;
import dev.bough.core.tween.Tweens;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.DryScreen;
import dev.bough.render.screen.Screen;
import dev.bough.render.screen.Window;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/**
 * 20,000 animated enemies, sorted by y, close in on a player who shoots the nearest. The arrow keys
 * move. With {@code --time} it runs with no window and prints the CPU time of a tick and a frame.
 */
public final class Crowd extends SceneSystem {
  private static final int COUNT = 20_000;
  private static final int COLUMNS = 96;
  private static final int ROWS = 54;
  private static final float CELL = 2;
  private static final float RANGE = 12;
  private static final int SHOTS_PER_TICK = 12;
  private static final Clip WOBBLE = Clip.range("wobble", 0.12f, 0, 3);

  private final List<Image> frames = IntStream.range(0, 4).mapToObj(Crowd::blob).toList();
  private final PathGrid grid =
      new PathGrid(COLUMNS, ROWS).place(-COLUMNS * CELL / 2, -ROWS * CELL / 2, CELL);
  private final PointIndex index = new PointIndex(0.6f);
  private final Node player;
  private final Enemies enemies;

  private Crowd(Scene scene) {
    enemies = scene.columns(Enemies.class);
    player =
        scene.spawn("player").at(1, 1).add(Sprite.circle(1.2f).tint(Color.rgb(0xFFD54A)).layer(1));
    scene
        .spawn("camera")
        .add(Camera.fit(COLUMNS * CELL, ROWS * CELL).background(Color.rgb(0x1B2430)));
    for (int column = 9; column < COLUMNS - 8; column += 11) {
      for (int row = 6; row < ROWS - 6; row++) {
        if ((row + column) % 11 < 6) {
          grid.block(column, row);
          scene
              .spawn("wall")
              .at(grid.centreX(column, row), grid.centreY(column, row))
              .add(Sprite.box(CELL, CELL).tint(Color.rgb(0x66788A)));
        }
      }
    }
    while (enemies.size() < COUNT) {
      spawnEnemy(scene.random().nextFloat(0.3f, 1));
    }
  }

  public static void main(String[] args) {
    if (List.of(args).contains("--time")) {
      time();
      return;
    }
    try (Window window = Window.open("Crowd", 1280, 720)) {
      new Game(window).run(new SceneState(build(window)));
    }
  }

  static boolean isOpen(PathGrid grid, float x, float y) {
    return Math.abs(x) < COLUMNS * CELL / 2 - 0.1f
        && Math.abs(y) < ROWS * CELL / 2 - 0.1f
        && grid.cost(grid.columnAt(x, y), grid.rowAt(x, y)) != PathGrid.BLOCKED;
  }

  @Override
  protected void update() {
    Transform pose = player.transform();
    float x = pose.x() + 15 * delta() * (held(Key.RIGHT) - held(Key.LEFT));
    float y = pose.y() + 15 * delta() * (held(Key.UP) - held(Key.DOWN));
    if (isOpen(grid, x, y)) {
      pose.setPosition(x, y);
    }
    for (int shot = 0; shot < SHOTS_PER_TICK; shot++) {
      float angle = scene().random().nextFloat(Trig.TAU);
      int row =
          index.nearest(
              x + Trig.cos(angle) * RANGE / 2, y + Trig.sin(angle) * RANGE / 2, RANGE / 2);
      if (row >= 0 && enemies.node(row).isAlive()) {
        enemies.node(row).despawn();
        Node flash =
            scene()
                .spawn("flash")
                .at(enemies.x[row], enemies.y[row])
                .add(Sprite.circle(0.8f).layer(1));
        Tweens.of(flash).play(Tween.sequence(Tween.scaleTo(0, 0, 0.2f), Tween.despawn()));
        spawnEnemy(0.98f);
      }
    }
  }

  private static Scene build(Screen screen) {
    Scene scene = Scene.builder().frame(new RenderSystem(screen)).build();
    Crowd crowd = new Crowd(scene);
    scene
        .fixedSystems()
        .add(new Steering(crowd.player, crowd.grid, crowd.index))
        .add(crowd)
        .add(new TransformSystem());
    return scene;
  }

  /** Spawns an enemy at some share of the way from the middle to the edge. */
  private void spawnEnemy(float share) {
    SeededRandom random = player.scene().random();
    float angle = random.nextFloat(Trig.TAU);
    float x = Trig.cos(angle) * share * COLUMNS * CELL / 2;
    float y = Trig.sin(angle) * share * ROWS * CELL / 2;
    if (isOpen(grid, x, y)) {
      Color tint = Color.rgb(0x58C77A).mix(Color.rgb(0x9B6BE0), random.nextFloat());
      Node enemy =
          player
              .scene()
              .spawn()
              .at(x, y)
              .add(Sprite.of(frames).width(1.2f).tint(tint).sortByY(true));
      Animator.of(enemy).play(WOBBLE).speed(random.nextFloat(0.7f, 1.3f));
      int row = enemies.addTo(enemy);
      enemies.x[row] = x;
      enemies.y[row] = y;
    }
  }

  private int held(Key key) {
    return scene().input().isDown(key) ? 1 : 0;
  }

  /** Draws a shaded blob that is squashed more or less in each frame. */
  private static Image blob(int frame) {
    Pixels pixels = new Pixels(12, 12);
    float squash = 1 + 0.2f * Trig.sin(frame * Trig.TAU / 4);
    for (int y = 0; y < 12; y++) {
      for (int x = 0; x < 12; x++) {
        float distance = Vector2f.length((x - 5.5f) / squash, (y - 5.5f) * squash);
        float light = distance > 3.8f ? 0.35f : 1 - y / 30f;
        pixels.set(x, y, distance > 4.8f ? Color.CLEAR : Color.of(light, light, light, 1));
      }
    }
    return Image.of(pixels);
  }

  private static void time() {
    try (DryScreen screen = DryScreen.open(1280, 720)) {
      Game game = new Game(screen).start(new SceneState(build(screen)));
      long[] nanos = new long[1800];
      for (int frame = 0; frame < nanos.length; frame++) {
        long start = System.nanoTime();
        game.frame();
        nanos[frame] = System.nanoTime() - start;
      }
      long[] warm = Arrays.stream(nanos).skip(800).sorted().toArray();
      System.out.printf(
          Locale.ROOT,
          "median %.2f ms, 99th percentile %.2f ms%n",
          warm[500] / 1e6,
          warm[990] / 1e6);
      game.end();
    }
  }
}
