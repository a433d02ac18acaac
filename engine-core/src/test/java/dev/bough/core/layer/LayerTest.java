package dev.bough.core.layer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.event.OnEvent;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayerTest {
  static class Fruit extends SceneComponent {}

  static final class Apple extends Fruit {}

  static final class Orange extends Fruit {}

  record Bitten() {}

  private final Scene scene = Scene.builder().build();
  private final List<String> log = new ArrayList<>();

  class View implements Adapter {
    final String name;

    View(String kind, Fruit fruit) {
      name = kind + " " + fruit.node().name();
      fruit.node().spawnView("shadow").at(0, -1);
      log.add("made " + name);
    }

    @Override
    public void sync(float seconds) {
      log.add("synced " + name);
    }

    @Override
    public void dispose() {
      log.add("disposed " + name);
    }

    @OnEvent
    void bitten(Bitten bite) {
      log.add("bitten " + name);
    }
  }

  private final Layer layer =
      new Layer("view")
          .adapt(Fruit.class, fruit -> new View("plain", fruit))
          .adapt(Apple.class, apple -> new View("red", apple));

  @Test
  void anAdapterOfTheMostSpecificTypeLivesAsLongAsItsObject() {
    scene.frameSystems().add(layer);
    Node apple = scene.spawn("a").add(new Apple());
    scene.spawn("o").add(new Orange());
    scene.tick();
    assertThat(apple.adapter(View.class).name).isEqualTo("red a");

    apple.send(new Bitten());
    apple.despawn();
    scene.frame(0.01f, 1);

    assertThat(log)
        .containsExactly(
            "made red a", "made plain o", "bitten red a", "disposed red a", "synced plain o");
    assertThat(apple.adapter(View.class)).isNull();
  }

  @Test
  void aLateLayerAdoptsWhatExistsAndLetsGoWhenRemoved() {
    Node apple = scene.spawn("a").add(new Apple());
    scene.tick();

    scene.frameSystems().add(layer).remove(layer);
    apple.send(new Bitten());
    scene.spawn("o").add(new Orange());
    scene.tick();

    assertThat(log).containsExactly("made red a", "disposed red a");
    assertThat(layer.size()).isZero();
  }

  @Test
  void aViewLayerLeavesTheHashAndHandlesAsTheyWere() {
    Scene bare = Scene.builder().build();
    scene.frameSystems().add(layer);
    for (Scene each : List.of(scene, bare)) {
      Node apple = each.spawn("a").add(new Apple());
      each.tick();
      apple.spawn("seed").add(new Orange());
      each.tick();
    }

    assertThat(scene.size()).isEqualTo(bare.size() + 2);
    assertThat(scene.hash()).isEqualTo(bare.hash());
    assertThat(scene.find("a/seed").handle()).isEqualTo(bare.find("a/seed").handle());
  }
}
