package dev.bough.fruitcatch.view;

import dev.bough.core.layer.Layer;
import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.fruitcatch.model.Round;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.screen.Screen;

/** Makes an orchard visible. */
public final class ViewLayer {
  private ViewLayer() {}

  /** Returns a new camera that shows the whole orchard. */
  public static Camera newCamera(Scene scene) {
    Camera camera = Camera.fit(Orchard.WIDTH, Orchard.HEIGHT);
    scene.spawnView("camera").at(0, 0).add(camera);
    return camera;
  }

  /** Adds the scenery, the painter, the adapters that animate its work, and the drawing. */
  public static void install(Scene scene, Camera camera, Screen screen) {
    Scenery.paint(scene);
    scene.onAdded(new Painter());
    Layer layer =
        new Layer("view")
            .adapt(Fruit.class, fruit -> new FruitView(fruit, camera))
            .adapt(Basket.class, BasketView::new)
            .adapt(Round.class, Hud::new);
    scene.frameSystems().add(layer).add(new Fleeting.Sweeper()).add(new RenderSystem(screen));
  }
}
