package dev.bough.examples.physics;

import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.TransformSystem;
import dev.bough.physics.Joint;
import dev.bough.physics.PhysicsSystem;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.draw.DebugLines;
import dev.bough.render.image.Color;
import dev.bough.render.screen.Window;
import dev.bough.render.text.Label;
import java.util.List;

/** A pyramid, a bridge, a car and a rag doll to throw about with the mouse. */
public final class Playground {
  private static final String HELP = "Drag anything with the mouse. Drive with the arrow keys.";

  private Playground() {}

  public static void main(String[] args) {
    try (Window window = Window.open("Physics playground", 1280, 720)) {
      PhysicsSystem physics = new PhysicsSystem(0, -9.8f);
      Scene scene =
          Scene.builder()
              .fixed(physics, new TransformSystem())
              .frame(new RenderSystem(window))
              .build();
      Camera camera = Camera.fit(40, 22.5f).background(Color.rgb(0x1b1e28));
      scene.spawn("camera").at(0, 6).add(camera);
      scene.spawn("help").at(0, 15).add(Label.of(HELP).size(0.7f));
      scene.spawn("debug").add(DebugLines.of(physics::debugDraw));

      Toys toys = new Toys(scene);
      toys.bridge(toys.ground(), -6, 6);
      toys.pyramid(13, 9);
      toys.ragDoll(2, 9);
      List<Joint> axles = toys.car(-15, 1);

      scene.fixedSystems().addBefore(physics, new Dragging(physics, camera));
      scene.fixedSystems().addBefore(physics, SceneSystem.of("driving", s -> drive(s, axles)));
      new Game(window).run(GameState.of(scene));
    }
  }

  private static void drive(Scene scene, List<Joint> axles) {
    int left = scene.input().isDown(Key.LEFT) ? 1 : 0;
    int right = scene.input().isDown(Key.RIGHT) ? 1 : 0;
    for (Joint axle : axles) {
      axle.motor(20 * (left - right), left == right ? 3 : 14);
    }
  }
}
