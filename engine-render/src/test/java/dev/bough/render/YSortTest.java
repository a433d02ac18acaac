package dev.bough.render;

import static dev.bough.render.TestScreens.RED;
import static dev.bough.render.TestScreens.draw;
import static dev.bough.render.TestScreens.pixelSceneOn;
import static dev.bough.render.TestScreens.plain;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.Transform;
import dev.bough.render.draw.NinePatch;
import dev.bough.render.draw.NinePatchSprite;
import dev.bough.render.screen.DryScreen;
import dev.bough.render.screen.DryScreen.DrawnQuad;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YSortTest {
  private final DryScreen screen = DryScreen.open(1000, 1000);
  private final Scene scene = pixelSceneOn(screen);

  YSortTest() {
    screen.record(true);
  }

  @Test
  void whatStandsLowerIsInFrontWithinItsLayerAndZMovesTheLine() {
    NinePatch patch = NinePatch.of(plain(1, 1, RED), 0);
    scene.spawn().at(1, -5).add(new Sprite().sortByY(true));
    scene.spawn().at(2, 0).add(NinePatchSprite.of(patch, 1, 1, 1).sortByY(true));
    Node parent = scene.spawn().at(3, 5).add(new Sprite().sortByY(true));
    parent.spawn().at(1, 2).add(new Sprite().sortByY(true).z(2.1f));
    scene.spawn().at(5, -9).add(new Sprite().sortByY(true).layer(-1));

    assertThat(drawnXs()).containsExactly(5f, 3f, 4f, 2f, 1f);
    parent.at(3, -6);
    assertThat(drawnXs()).containsExactly(5f, 2f, 1f, 3f, 4f);
  }

  // Short steps take the insertion sort and long ones the radix sort. Whole numbers make many ties.
  @ParameterizedTest
  @CsvSource({"40, 1", "3000, 1", "3000, 60"})
  void aChurningCrowdIsAlwaysInOrderOfYThenAge(int count, int stride) {
    Random random = new Random(count + stride);
    List<Node> crowd = new ArrayList<>();
    int born = 0;
    for (int frame = 0; frame < 20; frame++) {
      while (crowd.size() < count) {
        Sprite sprite = new Sprite().sortByY(true).layer(random.nextInt(-1, 1));
        crowd.add(scene.spawn().at(born++ / 16f - 400, random.nextInt(-20, 20)).add(sprite));
      }
      for (Node node : crowd) {
        Transform at = node.transform();
        at.setPosition(at.x(), (at.y() + random.nextInt(-stride, stride + 1)) % 400);
      }
      List<Float> expected =
          crowd.stream()
              .sorted(
                  Comparator.comparingInt((Node node) -> node.get(Sprite.class).layer())
                      .thenComparingInt(node -> -(int) node.transform().y()))
              .map(node -> node.transform().x())
              .toList();

      assertThat(drawnXs()).isEqualTo(expected);
      for (int i = 0; i < count / 10; i++) {
        crowd.remove(random.nextInt(crowd.size())).despawn();
      }
    }
  }

  private List<Float> drawnXs() {
    draw(screen, scene);
    return screen.recorded().stream().map(DrawnQuad::x).toList();
  }
}
