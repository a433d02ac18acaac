package dev.bough.core.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Component;
import dev.bough.core.layer.Adapter;
import dev.bough.core.layer.Layer;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.tween.Tween;
import dev.bough.core.tween.Tweens;
import org.junit.jupiter.api.Test;

/** One object on several nodes, and several behaviours on one node. */
class SharingTest {
  private final Scene scene = Scene.builder().build();
  private final Node node = scene.spawn("guard");

  private void tick(int times) {
    for (int i = 0; i < times; i++) {
      scene.tick();
    }
  }

  @Test
  void aStateCannotBeCurrentOnTwoNodes() {
    class Waiting extends NodeState {}
    Waiting waiting = new Waiting();
    StateMachine.of(node).change(waiting);

    assertThatThrownBy(() -> StateMachine.of(scene.spawn("dog")).change(waiting))
        .hasMessageContainingAll("/dog", "Waiting", "/guard");
  }

  @Test
  void aPlainComponentOnTwoNodesGetsAnAdapterOnEach() {
    class Tag extends Component {}
    Tag tag = new Tag();
    scene.fixedSystems().add(new Layer("view").adapt(Tag.class, unused -> new Adapter() {}));
    node.add(tag);
    Node other = scene.spawn().add(tag);
    tick(1);

    node.despawn();
    tick(1);

    assertThat(other.adapter(Adapter.class)).isNotNull();
  }

  @Test
  void aBuffCanStartItselfAgainAsItExpires() {
    class Curse extends Buff {
      @Override
      protected void onExpire() {
        Buffs.of(node()).apply(this);
      }
    }
    Buffs buffs = Buffs.of(node).apply(new Curse());

    buffs.remove(Curse.class);

    assertThat(buffs.find(Curse.class).stacks()).isEqualTo(1);
  }

  @Test
  void relativeTweensAddUp() {
    Tween hop = Tween.sequence(Tween.moveBy(0, 1, 0.5f), Tween.moveBy(0, -1, 0.5f));
    Tweens.of(node).play(Tween.together(Tween.moveBy(4, 0, 1), hop));

    tick(30);
    assertThat(node.transform().x()).isCloseTo(2, within(1e-4f));
    assertThat(node.transform().y()).isCloseTo(1, within(1e-4f));
    tick(30);
    assertThat(node.transform().x()).isCloseTo(4, within(1e-4f));
    assertThat(node.transform().y()).isCloseTo(0, within(1e-4f));
  }

  @Test
  void aTweenThatIsStoppedByItsOwnStepTakesNoFurtherOne() {
    Tweens tweens = Tweens.of(node);
    tweens.play(Tween.sequence(Tween.call(tweens::stopAll), Tween.despawn()));

    tick(2);

    assertThat(node.isAlive()).isTrue();
  }
}
