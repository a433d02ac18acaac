package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.Entity;
import com.artemis.PooledComponent;
import com.artemis.annotations.All;
import com.artemis.annotations.Wire;
import com.artemis.managers.TagManager;
import com.artemis.systems.EntityProcessingSystem;
import com.artemis.systems.IteratingSystem;
import dev.bough.core.scene.Orchard.Apple;
import dev.bough.core.scene.Orchard.Branch;
import dev.bough.core.scene.Orchard.Rotten;
import dev.bough.core.scene.Orchard.Weight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

public class ArtemisTest {
  @All(Weight.class)
  public static final class Growth extends IteratingSystem {
    ComponentMapper<Weight> weights;
    TagManager tags;
    @Wire StringBuilder log;

    @Override
    protected void inserted(int id) {
      log.append("+").append((int) weights.get(id).kilograms);
    }

    @Override
    protected void removed(int id) {
      log.append("-");
    }

    @Override
    protected void process(int id) {
      weights.get(id).kilograms += world.getDelta();
    }

    @Override
    protected void dispose() {
      log.append("disposed");
    }
  }

  /** Runs whatever a test wants from inside an Artemis system. */
  public static final class Script extends BaseSystem {
    ComponentMapper<Weight> weights;
    ComponentMapper<Transform> transforms;
    private Runnable next = () -> {};

    @Override
    protected void processSystem() {
      next.run();
      next = () -> {};
    }
  }

  public static final class Pooled extends PooledComponent {
    @Override
    protected void reset() {}
  }

  private final StringBuilder log = new StringBuilder();
  private final Growth growth = new Growth();
  private final Script script = new Script();
  private final Scene scene =
      Scene.builder().wire(log).fixed(script, growth, new TagManager()).build();

  private void inArtemis(Runnable action) {
    script.next = action;
    scene.tick();
  }

  @Test
  void aWorldThatIsFirstAskedForInMidGameHasExactlyTheLivingNodes() {
    Scene late = Scene.builder().build();
    Node first = late.spawn().add(new Orchard.Weight(1));
    Node gone = late.spawn().add(new Orchard.Weight(2));
    Node going = late.spawn().add(new Orchard.Weight(3));
    Node last = late.spawn().add(new Orchard.Weight(4));
    gone.despawn();
    late.tick();
    going.despawn();

    var all = late.world().getAspectSubscriptionManager().get(Aspect.all());
    Node added = late.spawn();
    late.tick();

    assertThat(late.world().getMapper(Orchard.Weight.class).get(last.id()).kilograms).isEqualTo(4);
    assertThat(Arrays.copyOf(all.getEntities().getData(), all.getEntities().size()))
        .containsExactlyInAnyOrder(first.id(), last.id(), added.id());
  }

  @Test
  void aPlainArtemisSystemRunsWithItsInjectionAndListeners() {
    Node node = scene.spawn().add(new Weight(1));
    growth.tags.register("player", node.id());

    scene.tick(0.5f, scene.input());
    growth.setEnabled(false);
    scene.tick(0.5f, scene.input());
    assertThat(node.get(Weight.class).kilograms).isEqualTo(1.5f);
    assertThat(growth.tags.getEntityId("player")).isEqualTo(node.id());
    assertThat(scene.world().getSystem(Growth.class)).isSameAs(growth);

    node.despawn();
    scene.tick();
    assertThat(growth.tags.isRegistered("player")).isFalse();
    scene.close();
    assertThat(log).hasToString("+1-disposed");
  }

  @Test
  void entitiesAndComponentsMadeByArtemisAreNodesAndTheirComponents() {
    inArtemis(
        () -> {
          int id = scene.world().create();
          script.weights.create(id).kilograms = 4;
          script.transforms.create(id).setPosition(2, 3);
        });

    Node node = scene.query(Weight.class).first();
    assertThat(node.transform().worldY()).isEqualTo(3);
    assertThat(log).hasToString("+4");

    Node child = node.spawn();
    inArtemis(() -> scene.world().delete(node.id()));
    assertThat(child.isAlive()).isFalse();
  }

  @Test
  void aComponentReplacedThroughArtemisIsReplacedOnTheNode() {
    Node node = scene.spawn().add(new Weight(1));
    Weight replacement = new Weight(7);

    inArtemis(() -> scene.world().edit(node.id()).add(replacement));
    assertThat(node.get(Weight.class)).isSameAs(replacement);

    inArtemis(
        () -> {
          script.weights.remove(node.id());
          script.weights.create(node.id());
        });
    assertThat(node.get(Weight.class))
        .isSameAs(script.weights.get(node.id()))
        .isNotSameAs(replacement);
  }

  @Test
  void aSecondSystemOfOneClassCanBeAddedLateAndMeetsWhatExists() {
    Node node = scene.spawn().add(new Weight(1));
    scene.sync();

    scene.fixedSystems().add(new ArtemisSystem(new Growth()));
    scene.tick(1, scene.input());

    assertThat(log).hasToString("+1+1");
    assertThat(node.get(Weight.class).kilograms).isEqualTo(3);
  }

  @Test
  void aMapperAskedForLateHoldsTheExistingComponents() {
    Apple apple = new Apple();
    Node node = scene.spawn().add(apple);

    assertThat(scene.world().getMapper(Apple.class).get(node.id())).isSameAs(apple);
  }

  @Test
  void anArtemisListenerThatThrowsLeavesLaterSubscriptionsWhole() {
    List<Integer> processed = new ArrayList<>();
    BaseSystem thrower =
        new IteratingSystem(Aspect.all(Apple.class)) {
          @Override
          protected void inserted(int id) {
            world.edit(id).create(Branch.class);
            throw new IllegalStateException("oops");
          }

          @Override
          protected void process(int id) {}
        };
    BaseSystem later =
        new EntityProcessingSystem(Aspect.all(Rotten.class)) {
          @Override
          protected void process(Entity entity) {
            processed.add(entity.getId());
          }
        };
    Scene other = Scene.builder().fixed(thrower, later).build();
    Node node = other.spawn().add(new Apple()).add(new Rotten());

    assertThatThrownBy(other::tick).hasMessageContaining("oops");
    other.tick();

    assertThat(processed).containsExactly(node.id());
    assertThat(node.has(Branch.class)).isTrue();
  }

  @Test
  void pooledComponentsComeFromArtemis() {
    Node node = scene.spawn();
    inArtemis(() -> scene.world().edit(node.id()).create(Pooled.class));

    assertThat(node.has(Pooled.class)).isTrue();
    assertThatThrownBy(() -> node.add(new Pooled())).hasMessageContaining("Artemis pools");
  }

  @Test
  void artemisCannotTakeATransformAway() {
    Node node = scene.spawn("crate").at(1, 2);

    assertThatThrownBy(() -> inArtemis(() -> script.transforms.remove(node.id())))
        .hasMessageContaining("Cannot remove the Transform of /crate");
    assertThat(script.transforms.get(node.id())).isSameAs(node.transform());
  }

  @Test
  void anArtemisSystemCanRunOnceAFrameInsteadOfOnceATick() {
    Scene drawn = Scene.builder().wire(log).fixed(new TagManager()).frame(new Growth()).build();
    Weight weight = drawn.world().edit(drawn.spawn().id()).create(Weight.class);
    float before = weight.kilograms;

    drawn.tick();
    drawn.frame(0.25f, 1);

    assertThat(weight.kilograms).isEqualTo(before + 0.25f);
  }
}
