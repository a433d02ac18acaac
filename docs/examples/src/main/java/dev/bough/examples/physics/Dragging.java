package dev.bough.examples.physics;

import dev.bough.core.input.Input;
import dev.bough.core.input.MouseButton;
import dev.bough.core.scene.SceneSystem;
import dev.bough.physics.BodyType;
import dev.bough.physics.Hit;
import dev.bough.physics.Hits;
import dev.bough.physics.Joint;
import dev.bough.physics.Joints;
import dev.bough.physics.PhysicsSystem;
import dev.bough.render.Camera;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Lets the left mouse button pick up any dynamic body. */
final class Dragging extends SceneSystem {
  private final PhysicsSystem physics;
  private final Camera camera;
  private final Vector2f mouse = new Vector2f();
  private final Hits hits = new Hits();
  private @Nullable Joint grip;

  Dragging(PhysicsSystem physics, Camera camera) {
    this.physics = physics;
    this.camera = camera;
  }

  @Override
  protected void update() {
    Input input = scene().input();
    camera.mouse(input, mouse);
    if (grip == null) {
      grip = input.justPressed(MouseButton.LEFT) ? grab() : null;
    } else if (input.isDown(MouseButton.LEFT)) {
      grip.target(mouse.x, mouse.y);
    } else {
      grip.remove();
      grip = null;
    }
  }

  private @Nullable Joint grab() {
    for (Hit hit : physics.queries().atPoint(mouse.x, mouse.y, hits)) {
      if (hit.body().type() == BodyType.DYNAMIC) {
        return Joints.mouse(hit.body(), mouse.x, mouse.y);
      }
    }
    return null;
  }
}
