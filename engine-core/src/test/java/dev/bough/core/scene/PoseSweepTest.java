package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.math.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoseSweepTest {
  /** Builds a forest. If shuffled, its parents often have higher ids than their children. */
  private static List<Node> forest(Scene scene, int size, boolean shuffled) {
    SeededRandom random = new SeededRandom(size);
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      nodes.add(scene.spawn().at(random.nextFloat(-1, 1), random.nextFloat(-1, 1)));
    }
    if (shuffled) {
      Collections.shuffle(nodes, new Random(1));
    }
    for (int i = 10; i < size; i++) {
      nodes.get(i).setParent(nodes.get(i % 3 == 0 ? i - 1 : random.nextInt(i / 8, i / 2)));
    }
    return nodes;
  }

  private static void edit(List<Node> nodes, int every) {
    for (int i = every / 2; i < nodes.size(); i += every) {
      nodes.get(i).transform().rotate(i * 0.01f).setScale(i % 5 == 0 ? 1.1f : 1, 1);
    }
  }

  @ParameterizedTest
  @CsvSource({"700, true", "20000, true", "40000, false"})
  void everyWayOfRecomputingGivesTheSameBitsAsReadingOneByOne(int size, boolean shuffled) {
    Scene swept = Scene.builder().fixed(new TransformSystem()).build();
    Scene read = Scene.builder().build();
    List<Node> sweptNodes = forest(swept, size, shuffled);
    List<Node> readNodes = forest(read, size, shuffled);

    for (int every : new int[] {1, 3, 50, 2, 600}) {
      edit(sweptNodes, every);
      edit(readNodes, every);
      swept.tick();
      readNodes.forEach(node -> node.transform().worldX());

      assertThat(Arrays.mismatch(swept.poses().world(), read.poses().world())).isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @CsvSource({"700, true", "20000, true", "20000, false"})
  void nodesAreDrawnFromWhereTheyWereUnlessTheyOrAnAncestorJumped(int size, boolean shuffled) {
    Scene scene = Scene.builder().build();
    List<Node> nodes = forest(scene, size, shuffled);
    Poses poses = scene.poses();
    poses.keepPrevious();
    SceneSystem editor =
        SceneSystem.of(
            "Editor",
            unused -> {
              edit(nodes, scene.ticks() == 2 ? 40 : 1);
              nodes.get(size / 2).transform().worldX(); // Some move twice in the tick.
              edit(nodes, 7);
              for (int i = 11; scene.ticks() == 3 && i < size; i += 97) {
                nodes.get(i).transform().snap();
              }
            });
    scene.fixedSystems().add(editor).add(new TransformSystem());

    for (int tick = 1; tick <= 4; tick++) {
      poses.refreshAll();
      float[] before = poses.world().clone();
      scene.tick();

      Set<Node> jumped = new HashSet<>();
      float[] drawn = new float[Poses.STRIDE];
      float worst = 0;
      for (int i = 0; i < size; i++) {
        Node node = nodes.get(i);
        if ((tick == 3 && i % 97 == 11) || jumped.contains(node.parent())) {
          jumped.add(node);
        }
        poses.drawn(node.id(), 0, drawn);
        float[] expected = jumped.contains(node) ? poses.world() : before;
        for (int k = 0; k < drawn.length; k++) {
          worst = Math.max(worst, Math.abs(drawn[k] - expected[node.id() * Poses.STRIDE + k]));
        }
      }
      assertThat(worst).isLessThan(1e-4f);
    }
  }
}
