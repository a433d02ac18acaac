package dev.bough.fruitcatch.model;

import dev.bough.core.math.SeededRandom;
import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/** Where everything stands, in metres from the middle of the picture. */
public final class Orchard {
  public static final float WIDTH = 16;
  public static final float HEIGHT = 9;
  public static final float GROUND_Y = -3.95f;
  public static final float BASKET_Y = -3.15f;

  /** Downwards, in metres a second squared. Gentler than on Earth, to give the player time. */
  public static final float GRAVITY = 5.5f;

  /** The fruit in a round. */
  public static final int CROP = 24;

  private static final int LOWER_ROW = 13;

  private Orchard() {}

  /**
   * Spawns the ground, the walls, the basket and a tree in fruit, laid out by the scene's random
   * source.
   */
  public static void plant(Scene scene) {
    scene.spawn("ground").at(0, GROUND_Y).add(new Ground());
    scene.spawn("wall").at(-WIDTH / 2, 0).add(new Wall());
    scene.spawn("wall").at(WIDTH / 2, 0).add(new Wall());
    scene.spawn("basket").at(0, BASKET_Y).add(new Basket());

    Tree tree = new Tree();
    Node trunk = scene.spawn("tree").at(0, 0).add(tree);
    growBranch(trunk, -5.3f, 1.45f, -0.4f);
    growBranch(trunk, 5.3f, 1.45f, Trig.PI + 0.4f);
    // The gap between these two is wider than two fruits, which would otherwise jam in it.
    growBranch(trunk, -1.58f, 0.55f, Trig.PI - 0.36f);
    growBranch(trunk, 1.6f, -0.7f, 0.36f);
    growFruit(tree, scene.random());
  }

  private static void growBranch(Node trunk, float x, float y, float direction) {
    trunk.spawn("branch").at(x, y).add(new Branch()).transform().setRotation(direction);
  }

  private static void growFruit(Tree tree, SeededRandom random) {
    List<Vector2f> places = new ArrayList<>();
    addArch(places, LOWER_ROW, 6, 2.95f);
    addArch(places, CROP - LOWER_ROW, 4.6f, 3.9f);
    while (!places.isEmpty()) {
      Vector2f place = places.remove(random.nextInt(places.size()));
      Fruit fruit = places.size() % 3 == 0 ? new Orange() : new Apple();
      tree.grow(
          fruit,
          place.x + random.nextFloat(-0.15f, 0.15f),
          place.y + random.nextFloat(-0.17f, 0.17f));
    }
  }

  private static void addArch(List<Vector2f> places, int count, float halfWidth, float top) {
    for (int i = 0; i < count; i++) {
      float side = 2f * i / (count - 1) - 1;
      places.add(new Vector2f(side * halfWidth, top - 0.35f * side * side));
    }
  }
}
