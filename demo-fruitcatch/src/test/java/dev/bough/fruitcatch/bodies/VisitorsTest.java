package dev.bough.fruitcatch.bodies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.model.Apple;
import dev.bough.fruitcatch.model.Branch;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Orange;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.fruitcatch.model.Ripening;
import dev.bough.fruitcatch.model.Solid;
import dev.bough.fruitcatch.model.Tree;
import dev.bough.physics.Body;
import dev.bough.physics.PhysicsSystem;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class VisitorsTest {
  private final Scene scene =
      Scene.builder()
          .fixed(
              new Ripening(),
              new Creator(),
              new PhysicsSystem(0, -Orchard.GRAVITY),
              new Destroyer())
          .build();

  @Test
  void theTreeAndItsHangingFruitHaveNoBody() {
    Orchard.plant(scene);
    scene.tick();

    assertThat(scene.query(Body.class).nodes())
        .extracting(Node::name)
        .containsExactly(
            "ground", "wall", "wall", "basket", "branch", "branch", "branch", "branch");
  }

  @Test
  void theTreeDropsItsFruitOneByOneAndBothKindsGetABody() {
    Tree tree = new Tree();
    scene.spawn("tree").add(tree);
    tree.grow(new Apple(), -1, 0);
    tree.grow(new Orange(), 1, 0);

    tickUntil(() -> tree.fruitCount() == 1);
    assertThat(scene.query(Apple.class, Body.class).count()).isEqualTo(1);
    assertThat(scene.query(Orange.class, Body.class).count()).isZero();

    tickUntil(() -> tree.fruitCount() == 0);
    assertThat(scene.query(Orange.class, Body.class).count()).isEqualTo(1);
  }

  @Test
  void anOrangeBouncesOffABranchWithItsShareOfTheSpeed() {
    Tree tree = new Tree();
    Orange orange = new Orange();
    scene.spawn("tree").add(tree).spawn("branch").at(0, 0).add(new Branch());
    tree.grow(orange, 0, 3 + Fruit.RADIUS + Branch.THICKNESS / 2);

    tickUntil(() -> orange.node().has(Body.class) && orange.node().get(Body.class).velocityY() > 0);

    double impact = Math.sqrt(2 * Orchard.GRAVITY * 3);
    assertThat((double) orange.node().get(Body.class).velocityY())
        .isCloseTo(0.65 * impact, within(0.2));
  }

  @Test
  void theDestroyerTakesEveryKindOfSolidAndLeavesTheTree() {
    Orchard.plant(scene);
    scene.tick();

    scene.query(Solid.class).forEach(Solid::discard);
    scene.tick();

    assertThat(scene.size()).isEqualTo(1);
    assertThat(scene.query(Tree.class).count()).isEqualTo(1);
  }

  private void tickUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      assertThat(scene.ticks()).isLessThan(600);
      scene.tick();
    }
  }
}
