package dev.bough.examples.maps;

import dev.bough.core.input.Input;
import dev.bough.core.input.Key;
import dev.bough.core.input.MouseButton;
import dev.bough.core.map.Area;
import dev.bough.core.map.level.Level;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;
import dev.bough.render.Camera;
import org.joml.Vector2f;

/** Pans and zooms a camera over a level, and switches what is shown. */
final class Browsing extends SceneSystem {
  private static final float ZOOM_PER_NOTCH = 1.2f;
  private static final float PIXELS_PER_SECOND = 600;

  private final Level level;
  private final Node colliders;
  private final Camera camera;
  private final Transform eye;
  private final Vector2f grabbed = new Vector2f();
  private final Vector2f pointed = new Vector2f();

  Browsing(Level level, Node colliders) {
    this.level = level;
    this.colliders = colliders;
    Area all = level.toMetres(level.map().pictureBounds(layer -> true));
    camera = Camera.ofHeight(1.05f * Math.max(1, Math.max(all.height(), all.width() * 9 / 16)));
    eye =
        level
            .node()
            .scene()
            .spawn("camera")
            .at(all.centreX(), all.centreY())
            .add(camera)
            .transform();
  }

  @Override
  protected void update() {
    Input input = scene().input();
    if (input.justPressed(Key.C)) {
      colliders.setVisible(!colliders.isVisible());
    }
    if (input.justPressed(Key.P)) {
      level.setParallax(!level.hasParallax());
    }
    if (input.justPressed(MouseButton.LEFT) || !input.isDown(MouseButton.LEFT)) {
      camera.mouse(input, grabbed);
    }
    if (input.scrollY() != 0) {
      float zoom = camera.zoom() * (float) StrictMath.pow(ZOOM_PER_NOTCH, input.scrollY());
      camera.zoom(Math.max(0.25f, Math.min(4096, zoom)));
      eye.snap();
    }
    // The point that was under the mouse stays under it, through a drag and through a zoom.
    float step = PIXELS_PER_SECOND * delta();
    float x = input.mouseX() - step * axis(input, Key.LEFT, Key.RIGHT);
    float y = input.mouseY() - step * axis(input, Key.UP, Key.DOWN);
    camera.toWorld(input, x, y, pointed);
    eye.translate(grabbed.x - pointed.x, grabbed.y - pointed.y);
  }

  private static int axis(Input input, Key less, Key more) {
    return (input.isDown(more) ? 1 : 0) - (input.isDown(less) ? 1 : 0);
  }
}
