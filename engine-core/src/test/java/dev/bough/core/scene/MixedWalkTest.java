package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.math.SeededRandom;
import dev.bough.core.scene.Orchard.Solid;
import dev.bough.core.scene.Orchard.Solids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Walks over many classes that alternate, whose merged order is kept between walks. */
class MixedWalkTest {
  private static final List<Supplier<Solid>> KINDS =
      List.of(
          Orchard.Apple::new,
          Orchard.Orange::new,
          Orchard.Branch::new,
          Orchard.Fruit::new,
          Solid::new,
          () -> new Solid() {},
          () -> new Solid() {},
          () -> new Solid() {},
          () -> new Solid() {},
          () -> new Solid() {},
          () -> new Solid() {},
          () -> new Solid() {},
          () -> new Solid() {},
          () -> new Solid() {});

  private final Scene scene = Scene.builder().build();
  private final SeededRandom random = new SeededRandom(5);
  private final Solids walker = new Solids();
  private final List<Node> nodes = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 14})
  void everyWalkHasTheLivingComponentsInNodeOrder(int kinds) {
    for (int round = 0; round < 90; round++) {
      for (int i = round % 30 < 10 ? 250 : round % 3; i > 0; i--) {
        nodes.add(scene.spawn().add(anyOf(kinds)));
      }
      for (int i = round % 30 < 15 ? round % 2 : nodes.size() / 6; i > 0; i--) {
        nodes.remove(random.nextInt(nodes.size())).despawn();
      }
      switch (round % 7) {
        case 1 -> random.pick(nodes).add(anyOf(kinds));
        case 2 -> nodes.get(nodes.size() - 1).add(anyOf(kinds));
        case 4 -> random.pick(nodes).remove(Solid.class);
        case 5 -> random.pick(nodes).setParent(null);
        default -> {}
      }
      walker.visited.clear();
      scene.traverse_visit(walker);

      assertThat(walker.visited).isEqualTo(expected());
    }
  }

  @Test
  void aKeptOrderPassesOverWhatIsDespawnedOnTheWayAndNamesANodeThatThrows() {
    for (int i = 0; i < 100; i++) {
      nodes.add(scene.spawn("n" + i).add(KINDS.get(i % 3).get()));
    }
    scene.traverse_visit(walker);
    walker.visited.clear();
    walker.action =
        solid -> {
          nodes.get(1).despawn();
          if (solid.node().name().equals("n3")) {
            throw new IllegalStateException("bruised");
          }
        };

    assertThatThrownBy(() -> scene.traverse_visit(walker)).hasMessageContaining("failed on /n3");
    assertThat(walker.take()).containsExactly("n0", "n2", "n3");
  }

  private Solid anyOf(int kinds) {
    return KINDS.get(random.nextInt(kinds)).get();
  }

  private List<Solid> expected() {
    return nodes.stream()
        .flatMap(node -> node.components().stream())
        .map(Solid.class::cast)
        .sorted(
            Comparator.comparingLong((Solid solid) -> solid.node().order())
                .thenComparing(solid -> solid.getClass().getName()))
        .toList();
  }
}
