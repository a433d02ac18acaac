package dev.bough.examples.maps;

import dev.bough.core.input.Input;
import dev.bough.core.input.MouseButton;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.map.Area;
import dev.bough.core.map.level.Level;
import dev.bough.core.map.level.LevelObject;
import dev.bough.core.map.level.Tiles;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.physics.Body;
import dev.bough.physics.PhysicsSystem;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.screen.Window;
import org.joml.Vector2f;
import org.joml.Vector2i;

/** Balls roll through a level from Tiled. A click digs a tile away, or puts a crate down. */
public final class FirstLevel {
  private FirstLevel() {}

  public static void main(String[] args) {
    try (Window window = Window.open("First level", 1024, 576)) {
      Scene scene =
          Scene.builder()
              .fixed(new PhysicsSystem(0, -9.8f))
              .frame(new RenderSystem(window))
              .build();
      Level level =
          Level.loader().prefab("Ball", FirstLevel::makeBall).load(scene, "maps/hill.tmx");

      Area all = level.bounds();
      Camera camera = Camera.fit(all.width(), all.height());
      scene.spawn("camera").at(all.centreX(), all.centreY()).add(camera);

      scene
          .fixedSystems()
          .add(SceneSystem.of("building", it -> build(it.input(), camera, level.tiles("ground"))));
      new Game(window).run(GameState.of(scene));
    }
  }

  private static void makeBall(LevelObject ball) {
    float bounce = ball.properties().number("bounce", 0.2f);
    ball.node().add(Body.dynamic().circle(ball.width() / 2).bounce(bounce));
  }

  private static void build(Input input, Camera camera, Tiles ground) {
    if (!input.justPressed(MouseButton.LEFT)) {
      return;
    }
    Vector2f mouse = camera.mouse(input, new Vector2f());
    Vector2i cell = ground.cellAt(mouse.x, mouse.y, new Vector2i());
    if (ground.range().contains(cell.x, cell.y)) {
      boolean empty = ground.get(cell.x, cell.y) == 0;
      ground.set(cell.x, cell.y, empty ? ground.palette().gid("Crate") : 0);
    }
  }
}
