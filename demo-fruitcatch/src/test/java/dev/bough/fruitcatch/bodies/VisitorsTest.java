package dev.bough.fruitcatch.bodies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.testing.TestGame;
import dev.bough.fruitcatch.model.Apple;
import dev.bough.fruitcatch.model.Branch;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Level;
import dev.bough.fruitcatch.model.Orange;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.fruitcatch.model.Solid;
import dev.bough.fruitcatch.model.Tree;
import dev.bough.fruitcatch.model.Weather;
import dev.bough.physics.Body;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class VisitorsTest {
  @AutoClose private final TestGame game = new TestGame();
  private final Scene scene = Scene.builder().build();

  VisitorsTest() {
    Bodies.install(scene);
    game.start(scene);
  }

  @Test
  void theTreeAndItsHangingFruitHaveNoBody() {
    Orchard.plant(scene);
    Orchard.bear(scene, Level.ALL.get(0));
    game.advance(1);

    assertThat(scene.query(Body.class).nodes())
        .extracting(Node::name)
        .containsExactly(
            "ground", "wall", "wall", "basket", "branch", "branch", "branch", "branch");
  }

  @Test
  void theTreeDropsItsFruitOneByOneAndBothKindsGetABody() {
    Tree tree = treeInStillAir();
    tree.grow(new Apple(), -1, 0);
    tree.grow(new Orange(), 1, 0);
    tree.dropEvery(1);

    game.runUntilEvent(Fruit.Dropped.class);
    assertThat(tree.fruitCount()).isEqualTo(1);
    assertThat(scene.query(Apple.class, Body.class).count()).isEqualTo(1);
    assertThat(scene.query(Orange.class, Body.class).count()).isZero();

    game.advance(60);
    assertThat(scene.query(Orange.class, Body.class).count()).isEqualTo(1);
  }

  @Test
  void anOrangeBouncesOffABranchWithItsShareOfTheSpeed() {
    Tree tree = treeInStillAir();
    Orange orange = new Orange();
    scene.spawn("branch").at(-1, 0).add(new Branch(0, 0, 1));
    tree.grow(orange, 0, 3 + Fruit.RADIUS + Branch.THICKNESS / 2);
    tree.dropEvery(1);

    game.runUntilEvent(Fruit.Bounced.class);
    Body body = orange.node().get(Body.class);
    game.runUntil("it rises", 2, () -> body.velocityY() > 0);

    double impact = Math.sqrt(2 * Orchard.GRAVITY * 3);
    assertThat((double) body.velocityY()).isCloseTo(0.65 * impact, within(0.2));
  }

  @Test
  void theDestroyerTakesEveryKindOfSolidAndLeavesTheTree() {
    Orchard.plant(scene);
    Orchard.bear(scene, Level.ALL.get(1));
    game.advance(1);

    scene.query(Solid.class).forEach(Solid::discard);
    game.advance(1);

    assertThat(scene.size()).isEqualTo(2);
    assertThat(scene.roots()).extracting(Node::name).containsExactly("weather", "tree");
  }

  private Tree treeInStillAir() {
    return scene.spawn("tree").add(new Weather()).add(new Tree()).get(Tree.class);
  }
}
