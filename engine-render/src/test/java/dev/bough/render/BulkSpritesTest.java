package dev.bough.render;

import static dev.bough.render.TestScreens.GREEN;
import static dev.bough.render.TestScreens.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.scene.Columns;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Prefab;
import dev.bough.core.scene.Scene;
import dev.bough.render.effect.Blend;
import dev.bough.render.screen.DryScreen;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BulkSpritesTest {
  static final class Shots extends Columns {}

  private final DryScreen screen = DryScreen.open(800, 600);
  private final Scene scene = TestScreens.sceneOn(screen);
  private final Shots shots = scene.columns(Shots.class);

  @AfterEach
  void close() {
    scene.close();
    screen.close();
  }

  @Test
  void aCopyHasEveryValueOfItsModelWhateverTheSpareHad() {
    Sprite model =
        Sprite.of(TestScreens.plain(2, 2, RED))
            .height(3)
            .pivot(0, 1)
            .flip(true, true)
            .layer(2)
            .z(4)
            .sortByY(true)
            .blend(Blend.ADD)
            .tint(GREEN);

    assertThat(model.copy(null)).usingRecursiveComparison().isEqualTo(model);
    assertThat(new Sprite().copy(model)).usingRecursiveComparison().isEqualTo(new Sprite());
  }

  @Test
  void aSpriteMovedToAnotherNodeIsDrawnOnlyThere() {
    Sprite sprite = Sprite.box(1, 1);
    Node first = scene.spawn().add(sprite);
    TestScreens.draw(screen, scene);

    first.remove(Sprite.class);
    scene.spawn().add(sprite);
    TestScreens.draw(screen, scene);

    assertThat(screen.quadCount()).isEqualTo(1);
  }

  @Test
  void spritesThatComeAndGoInBulkAreDrawnAndMakeNoGarbage() {
    Prefab shot =
        Prefab.named("shot").with(Shots.class).withCopyOf(Sprite.circle(0.1f).sortByY(true));
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = 0;
    for (int frame = 0; frame < 100; frame++) {
      before = frame == 60 ? threads.getCurrentThreadAllocatedBytes() : before;
      for (int row = 0; row < shots.size(); row += 2) {
        shots.despawn(row);
      }
      scene.tick();
      shot.spawn(scene, 2000 - shots.size());
      TestScreens.draw(screen, scene);
    }

    // A Node, a Transform and a Sprite for each of the 40,000 spawns would be 5 MB.
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000);
    assertThat(screen.quadCount()).isEqualTo(2000);
  }
}
