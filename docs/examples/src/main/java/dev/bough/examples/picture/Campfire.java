package dev.bough.examples.picture;

import dev.bough.core.input.Input;
import dev.bough.core.input.MouseButton;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.effect.Blend;
import dev.bough.render.image.Color;
import dev.bough.render.particle.Emitter;
import dev.bough.render.particle.Particles;
import dev.bough.render.screen.Window;
import org.joml.Vector2f;

/** A fire with smoke. Click for a shower of sparks. */
public final class Campfire {
  private Campfire() {}

  static final Particles FLAMES =
      Particles.circles()
          .life(0.6f, 1.1f)
          .area(1.2f, 0.2f)
          .direction(Trig.PI / 2, 0.6f)
          .speed(0.5f, 1.5f)
          .gravity(0, 3)
          .size(0.5f, 0.6f, 0)
          .color(Color.rgba(0xFF902000), Color.rgba(0xFF601860), Color.rgba(0xC0201000));

  static final Particles SMOKE =
      FLAMES
          .life(2, 4)
          .gravity(0.4f, 0.5f)
          .size(0.4f, 2)
          .color(Color.rgba(0x80809000), Color.rgba(0x80809014), Color.rgba(0x80809000));

  static final Particles SPARKS =
      Particles.squares()
          .life(0.5f, 1.5f)
          .speed(1, 9)
          .drag(2)
          .gravity(0, -5)
          .spin(-9, 9)
          .size(0.14f, 0)
          .color(Color.WHITE, Color.rgb(0xFFB030));

  public static void main(String[] args) {
    try (Window window = Window.open("Campfire", 960, 540)) {
      Scene scene = Scene.builder().frame(new RenderSystem(window)).build();
      Camera camera = Camera.fit(16, 9).background(Color.rgb(0x10121C));
      scene.spawn("camera").add(camera);

      Node fire = scene.spawn("fire").at(0, -3);
      for (float tilt : new float[] {-0.25f, 0.25f}) {
        Sprite log = Sprite.roundedBox(2.4f, 0.4f, 0.2f).tint(Color.rgb(0x5A3A26));
        fire.spawn("log").at(0, -0.2f).add(log).transform().setRotation(tilt);
      }
      fire.spawnView("smoke").add(Emitter.of(SMOKE).rate(25));
      fire.spawnView("flames").add(Emitter.of(FLAMES).rate(250).blend(Blend.ADD));

      Emitter sparks = Emitter.of(SPARKS).blend(Blend.ADD).burst(150);
      scene.spawnView("sparks").at(4, 1).add(sparks);
      scene
          .fixedSystems()
          .add(SceneSystem.of("Sparks", unused -> shower(scene.input(), camera, sparks)));
      new Game(window).run(GameState.of(scene));
    }
  }

  private static void shower(Input input, Camera camera, Emitter sparks) {
    if (input.justPressed(MouseButton.LEFT)) {
      Vector2f mouse = camera.mouse(input, new Vector2f());
      sparks.burstAt(mouse.x, mouse.y, 150);
      camera.shake(0.15f, 0.4f);
    }
  }
}
