package dev.bough.core.tween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TweenTest {
  private final Scene scene = Scene.builder().build();
  private final Node node = scene.spawn().at(1, 0);
  private final Transform pose = node.transform();

  private void ticks(int count) {
    IntStream.range(0, count).forEach(unused -> scene.tick());
  }

  @Test
  void anEasedMoveFollowsItsCurveAndEndsExactlyOnItsTarget() {
    Tweens.of(node).play(Tween.moveTo(5, 0.3f, 1).ease(Ease.IN_QUAD));

    ticks(30);
    assertThat(pose.x()).isCloseTo(2, within(1e-5f));
    ticks(30);
    assertThat(List.of(pose.x(), pose.y())).containsExactly(5f, 0.3f);
    assertThat(Tweens.of(node).isPlaying()).isFalse();
  }

  @Test
  void aSequenceHandsOnLeftOverTimeAndWaitsForTheLongestOfAGroup() {
    List<Long> events = new ArrayList<>();
    scene.events().on(String.class, event -> events.add(scene.ticks()));
    Tweens.of(node)
        .play(
            Tween.sequence(
                Tween.moveBy(1, 0, 0.025f).repeat(20),
                Tween.together(Tween.rotateBy(2, 0.25f), Tween.scaleTo(3, 3, 0.5f)),
                Tween.send("done"),
                Tween.delay(0.5f),
                Tween.despawn(),
                Tween.moveTo(0, 0, 1)));

    ticks(60);
    assertThat(List.of(pose.x(), pose.rotation(), pose.scaleY())).containsExactly(21f, 2f, 3f);
    assertThat(events).containsExactly(60L);
    ticks(29);
    assertThat(node.isAlive()).isTrue();
    ticks(1);
    assertThat(node.isAlive()).isFalse();
  }

  @Test
  void anEndlessTweenGoesOnUntilItIsStopped() {
    List<Float> values = new ArrayList<>();
    Tween instant = Tween.value(0, 1, 0, values::add).forever();
    Tweens.of(node).play(Tween.moveBy(1, 0, 0.1f).forever()).play(instant);

    ticks(600);
    Tweens.of(node).stop(instant);
    ticks(3);

    assertThat(pose.x()).isCloseTo(101.5f, within(1e-2f));
    assertThat(values).hasSize(600).containsOnly(1f);
    assertThatThrownBy(() -> Tweens.of(node).play(instant)).hasMessageContaining("in use");
  }

  @ParameterizedTest
  @EnumSource
  void everyEaseIsContinuousFromZeroToOne(Ease ease) {
    assertThat(List.of(ease.apply(0), ease.apply(1))).containsExactly(0f, 1f);
    for (int i = 0; i < 1000; i++) {
      assertThat(ease.apply((i + 1) / 1000f)).isCloseTo(ease.apply(i / 1000f), within(0.02f));
    }
  }
}
