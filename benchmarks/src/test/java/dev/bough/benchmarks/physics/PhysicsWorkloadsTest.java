package dev.bough.benchmarks.physics;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Mismatch;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PhysicsWorkloadsTest {
  static List<Arguments> smallWorkloads() {
    return List.of(
        arguments(new Pile(), 200),
        arguments(new Pyramids(), 210),
        arguments(new Swarm(), 400),
        arguments(new Asleep(), 200),
        arguments(new Bridges(), 100),
        arguments(new Rays(), 100),
        arguments(new Spawning(), 100),
        arguments(new Heap(), 50),
        arguments(new Giant(), 100));
  }

  @ParameterizedTest
  @MethodSource("smallWorkloads")
  void boughEndsUpWhereEachPeerDoes(Workload workload, int size) {
    Layout layout = new Layout(size, 7);
    Outcome engine = outcome(workload.engine(layout), 300);
    for (Peer peer : workload.peers()) {
      Outcome expected = outcome(peer.build().apply(layout), 300);
      assertThatNoException().isThrownBy(() -> workload.check(layout, engine, expected));
    }
  }

  @Test
  void aPileThatHasNotSettledIsAMismatch() {
    Pile pile = new Pile();
    Layout layout = new Layout(500, 7);
    Outcome settled = outcome(pile.engine(layout), 300);
    Outcome falling = outcome(pile.engine(layout), 10);
    assertThatThrownBy(() -> pile.check(layout, falling, settled)).isInstanceOf(Mismatch.class);
  }

  private static Outcome outcome(Side side, int steps) {
    try (side) {
      for (int i = 0; i < steps; i++) {
        side.step();
      }
      return side.outcome();
    }
  }
}
