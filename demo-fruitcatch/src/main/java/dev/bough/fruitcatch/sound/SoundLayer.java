package dev.bough.fruitcatch.sound;

import dev.bough.core.audio.Audio;
import dev.bough.core.audio.Sound;
import dev.bough.core.audio.SoundSystem;
import dev.bough.core.event.OnEvent;
import dev.bough.core.layer.Adapter;
import dev.bough.core.layer.Layer;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.Transform;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Round;
import dev.bough.fruitcatch.model.SpecialFruit;
import java.util.List;

/** Gives the fruit, the basket and the round an adapter each, which plays their sounds. */
public final class SoundLayer {
  /** The steps of a pentatonic scale, as pitches. Catches in a row climb it. */
  private static final List<Float> SCALE =
      List.of(1f, 9 / 8f, 5 / 4f, 3 / 2f, 5 / 3f, 2f, 9 / 4f, 5 / 2f);

  private SoundLayer() {}

  /** Adds the layer to a scene. */
  public static void install(Scene scene, Audio audio) {
    SoundSystem sounds = new SoundSystem(audio);
    Layer layer =
        new Layer("sound")
            .adapt(Fruit.class, fruit -> new FruitSounds(fruit, sounds))
            .adapt(Basket.class, basket -> new BasketSounds(basket, sounds))
            .adapt(Round.class, round -> new RoundSounds(audio));
    scene.frameSystems().add(sounds).add(layer);
  }

  private record FruitSounds(Fruit fruit, SoundSystem sounds) implements Adapter {
    @OnEvent
    void rustle(Fruit.Loosened event) {
      play(Sounds.RUSTLE);
    }

    @OnEvent
    void knock(Fruit.Bounced event) {
      play(Sounds.KNOCK.pitch(0.7f + fruit.bounce()));
    }

    @OnEvent
    void splat(Fruit.Missed event) {
      play(Sounds.SPLAT.volume(fruit.isWholesome() ? 1 : 0.35f));
    }

    private void play(Sound sound) {
      Transform place = fruit.node().transform();
      sounds.playAt(sound, place.worldX(), place.worldY());
    }
  }

  private record BasketSounds(Basket basket, SoundSystem sounds) implements Adapter {
    @OnEvent
    void chime(Basket.Caught caught) {
      Sound sound;
      if (caught.fruit() instanceof SpecialFruit special) {
        sound = special.isWholesome() ? Sounds.GIFT : Sounds.POISON;
      } else {
        int streak = Round.in(basket.node().scene()).tally().streak();
        sound = Sounds.CATCH.pitch(SCALE.get(Math.floorMod(streak - 1, SCALE.size())));
      }
      sounds.play(sound, basket.node());
    }
  }

  private record RoundSounds(Audio audio) implements Adapter {
    @OnEvent
    void cheer(Round.LevelCleared event) {
      audio.play(Sounds.CLEARED);
    }

    @OnEvent
    void end(Round.Decided event) {
      audio.play(event.won() ? Sounds.WON : Sounds.LOST);
    }
  }
}
