package dev.bough.examples;

import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.draw.Canvas;
import dev.bough.render.draw.Drawable;
import dev.bough.render.image.Color;
import dev.bough.render.screen.Window;

/** A component that draws itself: a health bar over a ball. */
public final class OwnDrawable {
  private OwnDrawable() {}

  /** A bar in the component's tint, as long as the health that is left. */
  public static final class HealthBar extends Drawable<HealthBar> {
    float health = 0.75f;

    @Override
    public void draw(Canvas canvas) {
      canvas.box(0, 0, 2.1f, 0.4f, Color.BLACK.rgba());
      canvas.box(health - 1, 0, 2 * health, 0.3f, rgba());
    }
  }

  public static void main(String[] args) {
    try (Window window = Window.open("Health bar", 800, 600)) {
      Scene scene = Scene.builder().frame(new RenderSystem(window)).build();
      Node hero = scene.spawn("hero").add(Sprite.of("ball.png").width(2));
      hero.spawn("bar").at(0, 1.5f).add(new HealthBar().tint(Color.rgb(0x4CC35A)).layer(1));
      new Game(window).run(GameState.of(scene));
    }
  }
}
