package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.scene.Orchard.Apple;
import dev.bough.core.scene.Orchard.Branch;
import dev.bough.core.scene.Orchard.Fruit;
import dev.bough.core.scene.Orchard.Orange;
import dev.bough.core.scene.Orchard.Rotten;
import dev.bough.core.scene.Orchard.Solid;
import dev.bough.core.scene.Orchard.Weight;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueryTest {
  private final Scene scene = Scene.builder().build();
  private final List<String> seen = new ArrayList<>();

  @Test
  void aQueryReachesSubtypesAndHonoursExclusionsAndOptionalParts() {
    scene.spawn("apple").add(new Apple()).add(new Weight(2));
    scene.spawn("orange").add(new Orange());
    scene.spawn("rotten").add(new Apple()).add(new Rotten());
    scene.spawn("branch").add(new Branch()).add(new Weight(9));

    scene
        .query(Fruit.class)
        .without(Rotten.class)
        .optional(Weight.class)
        .forEach(
            (node, fruit, weight) ->
                seen.add(node.name() + (weight == null ? "" : weight.kilograms)));

    assertThat(seen).containsExactly("apple2.0", "orange");
    assertThat(scene.query(Solid.class).with(Weight.class).count()).isEqualTo(2);
    assertThat(scene.query(Rotten.class).first()).isSameAs(scene.find("rotten"));
  }

  @Test
  void everyShapeOfActionGetsItsComponents() {
    Apple apple = new Apple();
    Weight weight = new Weight();
    Rotten rotten = new Rotten();
    Node node = scene.spawn().add(rotten).add(weight).add(apple);
    List<Object> got = new ArrayList<>();

    scene.query(Apple.class).forEach(a -> got.add(a));
    scene.query(Apple.class).forEach((n, a) -> got.add(List.of(n, a)));
    scene.query(Apple.class, Weight.class).forEach((a, b) -> got.add(List.of(a, b)));
    var all = scene.query(Apple.class, Weight.class, Rotten.class);
    all.forEach((a, b, c) -> got.add(List.of(a, b, c)));
    all.forEach((n, a, b, c) -> got.add(List.of(n, a, b, c)));

    assertThat(got)
        .containsExactly(
            apple,
            List.of(node, apple),
            List.of(apple, weight),
            List.of(apple, weight, rotten),
            List.of(node, apple, weight, rotten));
  }

  @Test
  void aComponentRemovedAheadOfAPassIsNotHandedOver() {
    scene.spawn("a").add(new Apple()).add(new Weight());
    Node b = scene.spawn("b").add(new Apple()).add(new Weight());

    scene
        .query(Apple.class, Weight.class)
        .forEach(
            (node, apple, weight) -> {
              seen.add(node.name());
              b.remove(Weight.class);
            });

    assertThat(seen).containsExactly("a");
  }

  @Test
  void anExceptionNamesTheRunningSystemAndTheNode() {
    scene.spawn("heavy").add(new Weight());
    Query1.Action<Weight> fail =
        weight -> {
          throw new IllegalStateException("too heavy");
        };
    scene.fixedSystems().add(SceneSystem.of("Scales", s -> s.query(Weight.class).forEach(fail)));

    assertThatThrownBy(scene::tick).hasMessageStartingWith("Scales failed on /heavy#0");
    assertThat(scene.query(Weight.class).count()).isOne();
  }

  @Test
  void theFirstMatchFollowsRemovalsAndEarlierArrivals() {
    Scene queue = Scene.builder().build();
    Node early = queue.spawn();
    for (int i = 0; i < 40; i++) {
      queue.spawn("n" + i).add(new Orchard.Rotten());
    }
    Query1<Orchard.Rotten> rotten = queue.query(Orchard.Rotten.class);

    for (int i = 0; i < 40; i++) {
      assertThat(rotten.first().name()).isEqualTo("n" + i);
      rotten.first().despawn();
      early.add(new Orchard.Rotten());
      assertThat(rotten.first()).isSameAs(early);
      early.remove(Orchard.Rotten.class);
    }

    assertThat(rotten.first()).isNull();
  }
}
