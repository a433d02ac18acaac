package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.tween.Tween;
import dev.bough.core.tween.Tweens;
import dev.bough.fruitcatch.model.Orchard;

/** The valley, which is only there to be looked at. */
final class Scenery {
  private static final float OUT_OF_SIGHT = Orchard.WIDTH / 2 + 1.5f;

  private Scenery() {}

  /** Spawns the backdrop, the clouds and the grass, large enough for the camera to shake. */
  static void paint(Scene scene) {
    Node scenery = scene.spawnView("scenery").at(0, 0).add(Art.BACKDROP.sprite());
    cloud(scenery, -6.2f, 0.9f, 0.6f);
    cloud(scenery, 3.2f, 0.6f, 0.5f);
    cloud(scenery, 6.4f, 0.3f, 0.9f);
    cloud(scenery, 7, 2.9f, 0.7f);
    scenery.spawn("grass").at(0, -4.6f).add(Art.GRASS.sprite().pivot(0.5f, 0));
  }

  private static void cloud(Node scenery, float x, float y, float size) {
    Node cloud = scenery.spawn("cloud").at(x, y).add(Art.CLOUD.sprite().opacity(0.5f + size / 2));
    cloud.transform().setScale(size);
    float speed = 0.16f * size;
    Tweens.of(cloud)
        .play(
            Tween.sequence(
                    Tween.moveTo(OUT_OF_SIGHT, y, (OUT_OF_SIGHT - x) / speed),
                    Tween.call(() -> cloud.at(-OUT_OF_SIGHT, y).transform().snap()),
                    Tween.moveTo(x, y, (OUT_OF_SIGHT + x) / speed))
                .forever());
  }
}
