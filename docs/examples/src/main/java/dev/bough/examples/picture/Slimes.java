package dev.bough.examples.picture;

import dev.bough.core.animation.Animator;
import dev.bough.core.animation.Clip;
import dev.bough.core.animation.Direction;
import dev.bough.core.input.Input;
import dev.bough.core.input.MouseButton;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.render.Camera;
import dev.bough.render.Picker;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.draw.NinePatch;
import dev.bough.render.draw.NinePatchSprite;
import dev.bough.render.image.Color;
import dev.bough.render.image.Filter;
import dev.bough.render.image.Image;
import dev.bough.render.particle.Emitter;
import dev.bough.render.particle.Particles;
import dev.bough.render.screen.Window;
import dev.bough.render.text.Label;
import java.util.List;

/** Animated slimes, sorted by y. Click one to squash it. */
public final class Slimes {
  private Slimes() {}

  record Landed() {}

  static final List<Image> FRAMES = Image.of("slime.png").filter(Filter.NEAREST).grid(16, 16, 6, 6);
  static final Clip HOP =
      Clip.range("hop", 0.12f, 0, 3).direction(Direction.PING_PONG).event(0, new Landed());
  static final Clip SQUASH = Clip.of("squash", new int[] {4, 5}, new float[] {0.08f, 0.7f}).once();

  static final Particles DUST =
      Particles.circles()
          .life(0.2f, 0.4f)
          .direction(Trig.PI / 2, Trig.PI)
          .speed(1, 2)
          .size(0.2f, 0);

  public static void main(String[] args) {
    try (Window window = Window.open("Slimes", 960, 540)) {
      Scene scene = Scene.builder().frame(new RenderSystem(window)).build();
      scene.spawn("camera").add(Camera.fit(16, 9).background(Color.rgb(0x35604A)));
      for (int i = 0; i < 30; i++) {
        spawnSlime(scene);
      }
      spawnHint(scene);

      scene.events().onNodes(Landed.class, (slime, landed) -> slime.get(Emitter.class).burst(6));
      scene.events().onNodes(Animator.Finished.class, (slime, end) -> Animator.of(slime).play(HOP));

      Picker picker = new Picker(scene).only(node -> node.has(Animator.class));
      scene.fixedSystems().add(SceneSystem.of("Squash", unused -> squash(scene.input(), picker)));
      new Game(window).run(GameState.of(scene));
    }
  }

  private static void spawnSlime(Scene scene) {
    SeededRandom random = scene.random();
    Node slime = scene.spawn("slime").at(random.nextFloat(-7, 7), random.nextFloat(-4, 1));
    slime.add(Sprite.of(FRAMES).pixelsPerMetre(10).pivot(0.5f, 0).sortByY(true));
    Animator.of(slime).play(HOP).speed(random.nextFloat(0.7f, 1.3f));
    slime.get(Sprite.class).tint(Color.rgb(0x7FE0FF).mix(Color.rgb(0xFF9FC8), random.nextFloat()));
    slime.add(Emitter.of(DUST).opacity(0.4f).layer(-1));
  }

  private static void spawnHint(Scene scene) {
    NinePatch frame = NinePatch.of(Image.of("panel.png").filter(Filter.NEAREST), 4);
    Node hint = scene.spawn("hint").at(0, 3.5f).add(NinePatchSprite.of(frame, 6, 1.3f, 15));
    hint.spawn().add(Label.of("Click a slime").size(0.6f));
  }

  private static void squash(Input input, Picker picker) {
    Node clicked = input.justPressed(MouseButton.LEFT) ? picker.underMouse() : null;
    if (clicked != null) {
      Animator.of(clicked).restart(SQUASH);
    }
  }
}
