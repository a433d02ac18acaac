package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.scene.Orchard.Apple;
import dev.bough.core.scene.Orchard.Branch;
import dev.bough.core.scene.Orchard.Orange;
import dev.bough.core.scene.Orchard.Solids;
import dev.bough.core.scene.Orchard.Weight;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LifecycleTest {
  private final Scene scene = Scene.builder().build();
  private final List<String> events = new ArrayList<>();

  private void logWeights() {
    scene.onAdded(Weight.class, (node, weight) -> events.add("+" + (int) weight.kilograms));
    scene.onRemoved(Weight.class, (node, weight) -> events.add("-" + (int) weight.kilograms));
  }

  @Test
  void replacingAComponentIsARemovalThenAnAddition() {
    logWeights();
    Node node = scene.spawn().add(new Weight(1));
    scene.sync();
    Weight second = new Weight(2);
    node.add(second);
    scene.sync();
    node.remove(Weight.class);
    node.add(second);
    scene.sync();

    assertThat(events).containsExactly("+1", "-1", "+2", "-2", "+2");
  }

  @Test
  void whatComesAndGoesWithinOneTickIsNeverAnnounced() {
    logWeights();
    scene.spawn().add(new Weight(1)).remove(Weight.class);
    scene.spawn().add(new Weight(2)).despawn();

    scene.tick();

    assertThat(events).isEmpty();
  }

  @Test
  void aRemovalListenerReadsItsComponentAndSpawnsACompleteNode() {
    logWeights();
    scene.onRemoved(
        Apple.class,
        (node, apple) ->
            scene.spawn("core").at(node.transform().worldX(), 0).add(node.get(Weight.class)));
    Node apple = scene.spawn().at(3, 0).spawn().at(1, 0).add(new Apple()).add(new Weight(5));
    scene.sync();

    apple.despawn();
    scene.sync();

    assertThat(events).containsExactly("+5", "-5", "+5");
    assertThat(scene.find("core").transform().worldX()).isEqualTo(4);
    assertThat(scene.query(Weight.class).nodes()).containsExactly(scene.find("core"));
  }

  @Test
  void aLateListenerHearsOfWhatExistsOnceAndStopsWhenCancelled() {
    scene.spawn("old").add(new Apple());
    scene.sync();
    scene.spawn("pending").add(new Orange());
    Solids visitor = new Solids();

    Subscription subscription = scene.onAdded(visitor);
    scene.sync();
    subscription.cancel();
    scene.spawn("unheard").add(new Branch());
    scene.sync();

    assertThat(visitor.take()).containsExactly("old", "pending");
  }

  @Test
  void oneVisitorHandlesTheRemovalOfEverySolidChildrenFirst() {
    Solids destroyer = new Solids();
    scene.onRemoved(destroyer);
    Node branch = scene.spawn("branch").add(new Branch());
    branch.spawn("apple").add(new Apple());
    scene.sync();

    branch.despawn();
    scene.sync();

    assertThat(destroyer.take()).containsExactly("apple", "branch");
  }

  @Test
  void aListenerThatThrowsKeepsNoOtherFromRunning() {
    scene.onAdded(
        Apple.class,
        (node, apple) -> {
          throw new IllegalStateException("oops");
        });
    logWeights();
    scene.spawn("bad").add(new Apple()).add(new Weight(1));

    assertThatThrownBy(scene::tick).hasMessageContainingAll("listener for Apple", "/bad#0", "oops");

    assertThat(events).containsExactly("+1");
    assertThat(scene.query(Apple.class, Weight.class).count()).isOne();
  }
}
