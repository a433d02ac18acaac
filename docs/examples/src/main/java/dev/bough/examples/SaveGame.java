package dev.bough.examples;

import com.artemis.Component;
import dev.bough.core.save.Migration;
import dev.bough.core.save.Saves;
import dev.bough.core.scene.History;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.state.Stateful;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Saves a scene, loads it into another, and rewinds that one. */
public final class SaveGame {
  private SaveGame() {}

  static final class Hero extends Component {
    int gold;
    final List<String> pack = new ArrayList<>();
    @Nullable Node pet;
  }

  static final class Wages extends SceneSystem implements Stateful {
    private int rate = 1;

    @Override
    protected void update() {
      scene().query(Hero.class).forEach(hero -> hero.gold += rate++);
    }
  }

  public static void main(String[] args) throws IOException {
    Path file = Files.createTempFile("example", ".save");
    Scene scene = Scene.builder().fixed(new Wages()).build();
    Hero hero = new Hero();
    hero.pack.add("rope");
    hero.pet = scene.spawn("dog");
    scene.spawn("hero").add(hero);
    scene.tick();
    scene.tick();

    Saves saves =
        new Saves()
            .register("hero", Hero.class, Migration.rename("coins", "gold"))
            .register("wages", Wages.class);
    saves.save(scene, file);
    Scene loaded = Scene.builder().fixed(new Wages()).build();
    saves.load(loaded, file);

    Files.delete(file);
    report("Loaded", loaded);

    History history = new History(loaded, 600);
    for (int tick = 0; tick < 10; tick++) {
      history.record();
      loaded.tick();
    }
    report("Played on", loaded);
    history.rewindTo(4);
    report("Rewound", loaded);
  }

  private static void report(String event, Scene scene) {
    scene
        .query(Hero.class)
        .forEach(
            hero -> {
              String pet = hero.pet == null ? "no pet" : hero.pet.path();
              System.out.println(event + ": " + hero.gold + " gold, " + hero.pack + ", " + pet);
            });
  }
}
