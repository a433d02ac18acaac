package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.scene.Orchard.Apple;
import dev.bough.core.scene.Orchard.Branch;
import dev.bough.core.scene.Orchard.ChangedSolids;
import dev.bough.core.scene.Orchard.Fruit;
import dev.bough.core.scene.Orchard.Orange;
import dev.bough.core.scene.Orchard.Solid;
import dev.bough.core.scene.Orchard.Solids;
import dev.bough.core.scene.Orchard.Weight;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalkTest {
  private final Scene scene = Scene.builder().build();
  private final Solids solids = new Solids();

  @Test
  void theMostSpecificHandlerRunsOnce() {
    List<String> calls = new ArrayList<>();
    class Picky extends SceneSystem implements Apple.Visitor, Fruit.Visitor, Solid.Visitor {
      @Override
      public void apply2Apple(Apple apple) {
        calls.add("apple " + apple.node().name());
      }

      @Override
      public void apply2Fruit(Fruit fruit) {
        calls.add("fruit " + fruit.node().name());
      }

      @Override
      public void apply2Solid(Solid solid) {
        calls.add("solid " + solid.node().name());
      }
    }
    scene.spawn("a").add(new Apple());
    scene.spawn("b").add(new Branch());
    scene.spawn("o").add(new Orange());
    scene.spawn("t").at(1, 1).add(new Weight());

    scene.traverse_visit(new Picky());

    assertThat(calls).containsExactly("apple a", "solid b", "fruit o");
  }

  @Test
  void parentsComeBeforeChildrenAcrossTypesAndAfterReparenting() {
    Node apple = scene.spawn("apple").add(new Apple());
    apple.spawn("twig").add(new Branch()).spawn("orange").add(new Orange());
    Node late = scene.spawn("late").add(new Apple());
    scene.traverse_visit(solids);
    assertThat(solids.take()).containsExactly("apple", "twig", "orange", "late");

    apple.setParent(late);
    scene.traverse_visit(solids);

    assertThat(solids.take()).containsExactly("late", "apple", "twig", "orange");
  }

  @Test
  void aSubtreeIsWalkedDepthFirstWithSiblingsInInsertionOrder() {
    Node root = scene.spawn("root").add(new Branch());
    Node left = root.spawn("left").add(new Branch());
    Node right = root.spawn("right");
    right.spawn("r1").add(new Apple());
    left.spawn("l1").add(new Orange());
    scene.spawn("outside").add(new Apple());

    scene.traverse_visit(solids, root);

    assertThat(solids.take()).containsExactly("root", "left", "l1", "r1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void despawningTheCurrentNodeItsSiblingAndItsParentLeavesTheRestVisitedOnce(boolean subtree) {
    Node top = scene.spawn("top");
    Node parent = top.spawn("parent").add(new Branch());
    Node current = parent.spawn("current").add(new Apple());
    Node sibling = parent.spawn("sibling").add(new Apple());
    top.spawn("uncle").add(new Branch()).spawn("cousin").add(new Apple());
    solids.action =
        solid -> {
          if (solid.node().equals(current)) {
            List.of(current, sibling, parent).forEach(Node::despawn);
          }
        };
    Runnable walk =
        subtree ? () -> scene.traverse_visit(solids, top) : () -> scene.traverse_visit(solids);

    walk.run();
    assertThat(solids.take()).containsExactly("parent", "current", "uncle", "cousin");
    walk.run();
    assertThat(solids.take()).containsExactly("uncle", "cousin");
  }

  @Test
  void aNodeSpawnedDuringAWalkIsVisitedByTheNextSystem() {
    Solids next = new Solids();
    scene.fixedSystems().add(solids).add(next);
    scene.spawn("old").add(new Apple());
    solids.action = solid -> scene.spawn("new").add(new Apple());

    scene.tick();

    assertThat(solids.take()).containsExactly("old");
    assertThat(next.take()).containsExactly("old", "new");
  }

  @Test
  void aSystemCanWalkAgainFromInsideItsOwnWalk() {
    scene.spawn("a").add(new Apple());
    scene.spawn("b").add(new Branch());
    solids.action =
        solid -> {
          solids.action = inner -> {};
          scene.traverse_visit(solids);
        };

    scene.traverse_visit(solids);

    assertThat(solids.take()).containsExactly("a", "a", "b", "b");
  }

  @Test
  void changedOnlySystemsEachSeeEveryChangeOnce() {
    Solids first = new ChangedSolids();
    Solids second = new ChangedSolids();
    Apple apple = new Apple();
    scene.spawn("apple").add(apple);
    scene.spawn("branch").add(new Branch());
    scene.traverse_visit(first);
    scene.traverse_visit(second);
    assertThat(first.take()).containsExactly("apple", "branch").isEqualTo(second.take());

    apple.touch();
    scene.traverse_visit(first);
    scene.traverse_visit(first);
    scene.spawn("orange").add(new Orange());
    scene.traverse_visit(second);

    assertThat(first.take()).containsExactly("apple");
    assertThat(second.take()).containsExactly("apple", "orange");
  }

  @Test
  void anExceptionNamesTheSystemAndTheNodeAndLosesNoChange() {
    Solids failing = new ChangedSolids();
    scene.fixedSystems().add(failing);
    Node bad = scene.spawn("level").spawn("crate").add(new Branch());
    scene.spawn("after").add(new Branch());
    failing.action =
        solid -> {
          throw new ArithmeticException("oops");
        };

    assertThatThrownBy(scene::tick)
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("ChangedSolids", "/level/crate#" + bad.id(), "oops")
        .hasCauseInstanceOf(ArithmeticException.class);

    failing.action = solid -> {};
    scene.tick();
    assertThat(failing.take()).containsExactly("crate", "after");
  }

  @Test
  void aSystemThatVisitsNothingIsReported() {
    class Idle extends SceneSystem {}

    assertThatThrownBy(() -> scene.traverse_visit(new Idle()))
        .hasMessageContaining("Idle visits nothing");
  }

  @Test
  void aHandlerWithoutItsInterfaceIsReported() {
    class Forgetful extends SceneSystem {
      @SuppressWarnings({"unused", "EffectivelyPrivate"})
      public void apply2Fruit(Fruit fruit) {}
    }

    assertThatThrownBy(() -> scene.fixedSystems().add(new Forgetful()))
        .hasMessageContaining("implements Fruit.Visitor");
  }

  static final class Mute extends SceneComponent {
    interface Visitor {
      void apply2Mute(Mute mute);
    }
  }

  @Test
  void aComponentThatNeverCallsItsVisitorIsReported() {
    class Hopeful extends SceneSystem implements Mute.Visitor {
      @Override
      public void apply2Mute(Mute mute) {}
    }

    assertThatThrownBy(() -> scene.traverse_visit(new Hopeful()))
        .hasMessageContaining("Mute must override accept");
  }

  @Test
  void aSteadyTickAllocatesNothing() {
    class Spinner extends SceneSystem implements Transform.Visitor, Solid.Visitor {
      private final Query2<Transform, Weight> heavy = scene.query(Transform.class, Weight.class);

      @Override
      protected void update() {
        scene.traverse_visit(this);
        scene.traverse_visit(this, scene.nodeOfEntity(0));
        heavy.forEach((transform, weight) -> transform.translate(0, -weight.kilograms));
      }

      @Override
      public void apply2Transform(Transform transform) {
        transform.rotate(delta());
      }

      @Override
      public void apply2Solid(Solid solid) {
        solid.touch();
      }
    }
    scene.fixedSystems().add(new Spinner()).add(new TransformSystem());
    scene.poses().keepPrevious();
    for (int i = 0; i < 20; i++) {
      scene.spawn().at(i, 0).add(new Apple()).spawn().at(0, 1).add(new Weight(1));
    }
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 20; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      scene.tick();
      scene.frame(0.01f, 0.5f);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }
}
