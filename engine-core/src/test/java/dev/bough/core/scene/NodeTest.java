package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.scene.Orchard.Apple;
import dev.bough.core.scene.Orchard.Branch;
import dev.bough.core.scene.Orchard.Fruit;
import dev.bough.core.scene.Orchard.Rotten;
import dev.bough.core.scene.Orchard.Solid;
import dev.bough.core.scene.Orchard.Solids;
import dev.bough.core.scene.Orchard.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodeTest {
  private final Scene scene = Scene.builder().build();

  @Test
  void aStaleHandleNeverReachesTheEntityThatReusesItsId() {
    Node old = scene.spawn("old").at(1, 1).add(new Weight(7));
    Transform oldTransform = old.transform();
    long handle = old.handle();
    assertThat(scene.node(handle)).isSameAs(old);
    scene.tick();
    old.despawn();
    scene.tick();

    Node heir = scene.spawn("heir").at(5, 5);

    assertThat(heir.id()).isEqualTo(old.id());
    assertThat(scene.node(handle)).isNull();
    assertThat(heir.has(Weight.class)).isFalse();
    old.despawn();
    assertThat(heir.isAlive()).isTrue();
    assertThatThrownBy(() -> oldTransform.setPosition(9, 9)).hasMessageContaining("despawned");
    assertThatThrownBy(() -> old.add(new Rotten()))
        .hasMessageStartingWith("Cannot add Rotten to /old#0: it was despawned on tick 1.");
    assertThat(heir.transform().worldX()).isEqualTo(5);
  }

  @Test
  void despawningTakesTheSubtreeAndWhatItOwnsAndLeavesItIdentifiable() {
    List<String> cancelled = new ArrayList<>();
    Node level = scene.spawn("level").own(() -> cancelled.add("level"));
    Node crate = level.spawn("crate").add(new Weight(3)).own(() -> cancelled.add("crate"));

    level.despawn();
    scene.sync();

    assertThat(scene.size()).isZero();
    assertThat(cancelled).containsExactly("crate", "level");
    assertThat(crate.isAlive()).isFalse();
    assertThat(crate.path()).isEqualTo("/level/crate");
    assertThat(crate.get(Weight.class).kilograms).isEqualTo(3);
  }

  @Test
  void aReparentingThatWouldMakeACycleIsRefused() {
    Node top = scene.spawn("top");
    Node bottom = top.spawn("middle").spawn("bottom");

    assertThatThrownBy(() -> top.setParent(bottom)).hasMessageContaining("its own ancestor");
    assertThatThrownBy(() -> bottom.setParent(bottom)).hasMessageContaining("its own ancestor");
    assertThatThrownBy(() -> top.setParent(Scene.builder().build().spawn()))
        .hasMessageContaining("different scenes");
    assertThat(bottom.path()).isEqualTo("/top/middle/bottom");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100})
  void pathsFindTheFirstNamesakeAmongFewOrManySiblings(int others) {
    Node level = scene.spawn("level");
    IntStream.range(0, others).forEach(i -> level.spawn("rock" + i));
    Node early = level.spawn("early");
    Node first = level.spawn("crate");
    Node second = level.spawn("crate");

    assertThat(scene.find("/level/crate")).isSameAs(first);
    assertThat(first.find("../early")).isSameAs(early);
    assertThat(scene.find("level/barrel")).isNull();
    assertThat(level.find("../..")).isNull();
    first.despawn();
    assertThat(level.child("crate")).isSameAs(second);
    early.setName("crate");
    assertThat(level.child("crate")).isSameAs(early);
    assertThat(level.child("early")).isNull();
    early.setParent(null);
    assertThat(scene.find("crate")).isSameAs(early);
    assertThat(level.child("crate")).isSameAs(second);
  }

  @Test
  void componentsAreFoundByTheirSupertypes() {
    Apple apple = new Apple();
    Node node = scene.spawn("apple").add(apple);

    assertThat(node.get(Fruit.class)).isSameAs(apple);
    assertThat(node.find(Branch.class)).isNull();
    assertThatThrownBy(() -> node.get(Weight.class))
        .hasMessageStartingWith("/apple#0 has no Weight");
    assertThat(node.remove(Solid.class)).isTrue();
    assertThat(node.components()).isEmpty();
  }

  @Test
  void aComponentBelongsToOneNodeAtATime() {
    Apple apple = new Apple();
    Node first = scene.spawn("first").add(apple);
    Node second = scene.spawn("second");

    assertThatThrownBy(() -> second.add(apple)).hasMessageContaining("belongs to one node");
    first.remove(Apple.class);
    second.add(apple);
    assertThat(apple.node()).isSameAs(second);
  }

  @Test
  void visibilityIsInheritedDownTheTree() {
    Node group = scene.spawn();
    Node child = group.spawn();
    Node hidden = child.spawn().setVisible(false);

    group.setVisible(false);
    assertThat(child.isVisible()).isTrue();
    assertThat(List.of(child, group.spawn())).noneMatch(Node::isShown);
    child.setParent(null);
    assertThat(child.isShown()).isTrue();
    assertThat(hidden.isShown()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aChain100000DeepWorks(boolean topDown) {
    int depth = 100_000;
    Solids solids = new Solids();
    scene.fixedSystems().add(new TransformSystem()).add(solids);
    Node top = scene.spawn("link").at(1, 0).add(new Branch());
    Node leaf = top;
    for (int i = 1; i < depth; i++) {
      Node link = (topDown ? leaf.spawn("link") : scene.spawn("link")).at(1, 0).add(new Branch());
      if (topDown) {
        leaf = link;
        assertThat(leaf.transform().worldX()).isEqualTo(i + 1f);
      } else {
        top.setParent(link);
        top = link;
      }
    }

    scene.tick();
    assertThat(leaf.transform().worldX()).isEqualTo(100_000f);
    assertThat(solids.visited).hasSize(depth).endsWith(leaf.get(Branch.class));
    top.at(2, 0);
    assertThat(leaf.transform().worldX()).isEqualTo(100_001f);
    scene.traverse_visit(solids, top);
    assertThat(solids.visited).hasSize(2 * depth);
    assertThat(leaf.toString()).hasSizeLessThan(100);
    top.despawn();
    scene.tick();
    assertThat(scene.size()).isZero();
  }

  @Test
  void closingTellsListenersThenDetachesSystems() {
    List<String> events = new ArrayList<>();
    scene.onRemoved(Apple.class, (node, apple) -> events.add("removed"));
    scene
        .fixedSystems()
        .add(
            new Solids() {
              @Override
              protected void detach() {
                events.add("detached");
              }
            });
    scene.spawn().add(new Apple());
    scene.tick();

    scene.close();
    scene.close();

    assertThat(events).containsExactly("removed", "detached");
    assertThatThrownBy(scene::spawn).hasMessageContaining("closed");
  }
}
