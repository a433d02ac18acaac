package dev.bough.examples;

import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.TransformSystem;
import dev.bough.physics.Body;
import dev.bough.physics.PhysicsSystem;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.screen.Window;

/** A ball bounces on a floor. */
public final class FirstProgram {
  private FirstProgram() {}

  public static void main(String[] args) {
    try (Window window = Window.open("Hello", 800, 600)) {
      Scene scene =
          Scene.builder()
              .fixed(new PhysicsSystem(0, -9.8f), new TransformSystem())
              .frame(new RenderSystem(window))
              .build();
      scene.spawn("floor").at(0, -3).add(Body.fixed().box(12, 1)).add(Sprite.box(12, 1));
      scene
          .spawn("ball")
          .at(0, 4)
          .add(Body.dynamic().circle(0.5f).bounce(0.7f))
          .add(Sprite.of("ball.png"));
      new Game(window).run(GameState.of(scene));
    }
  }
}
