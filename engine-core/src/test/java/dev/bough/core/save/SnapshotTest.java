package dev.bough.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.bough.core.behaviour.Timers;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.save.Anthill.Ant;
import dev.bough.core.save.Anthill.AntView;
import dev.bough.core.scene.History;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.Snapshot;
import dev.bough.core.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotTest {
  private final Scene scene = Anthill.scene(true);

  @Test
  void everyLaterHashIsEqualAfterRestoringAnySnapshotInAnyOrder() {
    List<Long> expected = Anthill.run(Anthill.scene(false), 130);
    List<Snapshot> snapshots = new ArrayList<>();
    for (int tick = 0; tick < 120; tick++) {
      snapshots.add(scene.snapshot());
      scene.tick();
    }
    SeededRandom random = new SeededRandom(1);

    for (int jump = 0; jump < 40; jump++) {
      int tick = random.nextInt(snapshots.size());
      scene.restore(snapshots.get(tick));

      assertThat(Anthill.run(scene, 10)).isEqualTo(expected.subList(tick, tick + 10));
    }
  }

  @Test
  void nodesHandlesAndComponentsFromBeforeComeBackWithFreshAdapters() {
    Anthill.run(scene, 30);
    Node node = scene.query(Ant.class).first();
    Ant ant = node.get(Ant.class);
    Transform transform = node.transform();
    float x = transform.worldX();
    long handle = node.handle();
    int size = scene.size();
    Snapshot snapshot = scene.snapshot();
    node.despawn();
    Anthill.run(scene, 30);
    Node later = scene.spawn();

    scene.restore(snapshot);

    assertThat(scene.node(handle)).isSameAs(node);
    assertThat(ant.node()).isSameAs(node);
    assertThat(transform.worldX()).isEqualTo(x);
    assertThat(later.isAlive()).isFalse();
    assertThat(node.adapter(AntView.class).shadow.isAlive()).isTrue();
    assertThat(node.has(Anthill.Paint.class)).isTrue();
    assertThat(scene.size()).isEqualTo(size);
  }

  @Test
  void aTimerWithALambdaIsRewoundToo() {
    List<Long> rings = new ArrayList<>();
    Timers.of(scene.spawn()).after(0.5f, () -> rings.add(scene.ticks()));
    Snapshot snapshot = scene.snapshot();

    Anthill.run(scene, 40);
    scene.restore(snapshot);
    Anthill.run(scene, 40);

    assertThat(rings).containsExactly(30L, 30L);
  }

  @Test
  void aHistoryStepsBackAsFarAsItReaches() {
    History history = new History(scene, 5);
    List<Long> hashes = new ArrayList<>();
    for (int tick = 0; tick < 20; tick++) {
      history.record();
      hashes.addAll(Anthill.run(scene, 1));
    }

    while (history.stepBack()) {
      assertThat(scene.hash()).isEqualTo(hashes.get((int) scene.ticks() - 1));
    }

    assertThat(scene.ticks()).isEqualTo(15);
  }

  @Test
  void stateThatCannotBeCopiedIsNamed() {
    class Gambler extends Component {
      @SuppressWarnings("unused")
      final java.util.Random dice = new java.util.Random(1);
    }
    scene.spawn().add(new Gambler());

    assertThatThrownBy(scene::snapshot).hasMessageContainingAll("java.util.Random", "transient");
  }
}
