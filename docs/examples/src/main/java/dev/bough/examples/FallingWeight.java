package dev.bough.examples;

import dev.bough.core.audio.Audio;
import dev.bough.core.audio.Sound;
import dev.bough.core.behaviour.Behaviour;
import dev.bough.core.behaviour.Timers;
import dev.bough.core.event.OnEvent;
import dev.bough.core.layer.Adapter;
import dev.bough.core.layer.Layer;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.loop.HeadlessHost;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.audio.Speakers;
import dev.bough.render.image.Color;
import dev.bough.render.screen.Window;
import java.util.List;

/**
 * A weight with a view, a sound and an AI adapter. Its model runs with any of them absent: name the
 * layers to leave out, as in {@code falling-weight view sound}.
 */
public final class FallingWeight {
  private static final Sound THUD = Sound.of("pop.wav").pitch(0.4f);

  private FallingWeight() {}

  record Landed() {}

  /** The model: it falls, says when it lands, and can be hoisted. */
  static final class Weight extends Behaviour {
    private float speed;

    boolean isDown() {
      return node().transform().y() <= 0;
    }

    void hoist() {
      speed = 7;
    }

    @Override
    protected void update(float seconds) {
      if (isDown() && speed <= 0) {
        return;
      }
      speed -= 9.8f * seconds;
      node().at(0, Math.max(0, node().transform().y() + speed * seconds));
      if (isDown()) {
        node().send(new Landed());
      }
    }
  }

  /** Syncs on every frame. */
  static final class WeightView implements Adapter {
    private final Weight weight;
    private final Sprite sprite = Sprite.roundedBox(1.4f, 1, 0.15f);
    private final Node picture;

    WeightView(Weight weight) {
      this.weight = weight;
      picture = weight.node().spawnView("picture").add(sprite);
    }

    @Override
    public void sync(float seconds) {
      sprite.tint(Color.rgb(weight.isDown() ? 0xE05A47 : 0x8FA3B8));
    }

    @Override
    public void dispose() {
      picture.despawn();
    }
  }

  /** Acts on the model's events only. */
  record WeightSound(Audio audio) implements Adapter {
    @OnEvent
    void landed(Landed landed) {
      audio.play(THUD);
    }
  }

  /** Steers the model, so its layer runs on ticks. */
  record WeightAi(Weight weight) implements Adapter {
    @Override
    public void sync(float seconds) {
      if (weight.isDown()) {
        weight.hoist();
      }
    }
  }

  public static void main(String[] args) {
    List<String> absent = List.of(args);
    try (Window window = absent.contains("view") ? null : Window.open("Weight", 480, 480);
        Audio audio = absent.contains("sound") ? null : Speakers.open();
        Scene scene = Scene.builder().build()) {
      scene.spawn("weight").at(0, 4).add(new Weight());
      scene
          .events()
          .on(Landed.class, landed -> System.out.println("Landed on tick " + scene.ticks()));

      if (window != null) {
        scene.frameSystems().add(new Layer("view").adapt(Weight.class, WeightView::new));
        scene.frameSystems().add(new RenderSystem(window));
      }
      if (audio != null) {
        scene
            .frameSystems()
            .add(new Layer("sound").adapt(Weight.class, weight -> new WeightSound(audio)));
      }
      if (!absent.contains("ai")) {
        scene.fixedSystems().add(new Layer("ai").adapt(Weight.class, WeightAi::new));
      }

      Game game = new Game(window != null ? window : new HeadlessHost());
      Timers.of(scene.spawn("clock")).after(4, game::stop);
      game.run(GameState.of(scene));
    }
  }
}
