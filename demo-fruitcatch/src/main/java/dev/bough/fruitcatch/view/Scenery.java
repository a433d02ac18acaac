package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.model.Orchard;

/** The valley, which is only there to be looked at. */
public final class Scenery {
  private Scenery() {}

  /** Spawns the backdrop, the clouds and the grass. */
  public static void paint(Scene scene) {
    Node scenery = scene.spawn("scenery").at(0, 0).add(Art.BACKDROP.sprite());
    cloud(scenery, -6.2f, 0.9f, 0.6f);
    cloud(scenery, 3.2f, 0.6f, 0.5f);
    cloud(scenery, 6.4f, 0.3f, 0.9f);
    cloud(scenery, 7, 2.9f, 0.7f);
    scenery.spawn("grass").at(0, -Orchard.HEIGHT / 2).add(Art.GRASS.sprite().pivot(0.5f, 0));
  }

  private static void cloud(Node scenery, float x, float y, float size) {
    Node cloud = scenery.spawn("cloud").at(x, y).add(Art.CLOUD.sprite().opacity(0.5f + size / 2));
    cloud.add(new Drift(0.16f * size)).transform().setScale(size);
  }
}
