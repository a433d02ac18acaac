package dev.bough.examples.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.scene.Node;
import dev.bough.core.testing.TestGame;
import dev.bough.examples.ExampleRun;
import dev.bough.physics.character.PlatformerMover;
import dev.bough.render.sheet.SpriteSheet;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlatformerTest {
  private final Woods woods =
      new Woods(
          AssetFile.of("platformer/level.tmx"),
          SpriteSheet.read("platformer/actors.json"),
          unseen -> {});
  private final TestGame game = new TestGame().start(woods);
  private final Node fox = woods.level.object("fox");
  private final PlatformerMover mover = fox.get(PlatformerMover.class);

  @AfterEach
  void close() {
    game.close();
  }

  @Test
  void aScriptedPlayerGetsHomeUnhurt() {
    leap(19, 22);
    leap(34.5f, 38.6f);
    game.runUntil("the beetle is far", () -> woods.level.object("beetle").transform().x() > 47);
    leap(41, 44);
    leap(44.5f, 47.5f);
    leap(48.5f, 50.6f);
    game.runUntil("the beetle is near", () -> woods.level.object("guard").transform().x() < 53);
    leap(50.7f, 55);

    runTo(68);
    Node raft = woods.level.object("raft");
    game.runUntil("the raft is here", () -> raft.transform().x() < 70.9f);
    runTo(70.5f);
    assertThat(mover.ground()).isSameAs(raft);
    game.runUntil("the raft is across", () -> raft.transform().x() > 79.3f);

    leap(88.6f, 93);
    leap(97.2f, 100);
    leap(105.5f, 109);
    leap(110.5f, 114);
    leap(115.5f, 119);
    runTo(123.5f);
    assertThat(game.events(Fox.News.class)).endsWith(Fox.News.HOME).doesNotContain(Fox.News.HURT);
    assertThat(game.events(Fox.News.class))
        .filteredOn(Fox.News.ACORN::equals)
        .hasSizeGreaterThan(12);
  }

  @Test
  void theWaterSendsTheFoxBackToTheStart() {
    leap(19, 22);
    game.set(Fox.RUN, 1)
        .runUntil("it is hurt", () -> game.events(Fox.News.class).contains(Fox.News.HURT));
    assertThat(fox.transform().x()).isCloseTo(4.5f, within(0.1f));
  }

  @Test
  void playingAgainStartsAFreshLevel() {
    runTo(12);
    game.tap(Woods.AGAIN);
    assertThat(game.state(Woods.class).level.object("fox").transform().x()).isEqualTo(4.5f);
  }

  @Test
  void theFirstFrameShowsSkyOverEarthAndTheFox() throws Exception {
    BufferedImage frame = ExampleRun.frameOf("platformer", 10);
    assertThat(frame.getRGB(600, 2) & 0xFFFFFF).isEqualTo(0x5FA8D8);
    int[] pixels = frame.getRGB(0, 0, 1152, 648, null, 0, 1152);
    assertThat(pixels).contains(0xFF7A4E3C, 0xFFF08438);
  }

  private void runTo(float x) {
    game.set(Fox.RUN, 1).runUntil("x is " + x, () -> fox.transform().x() >= x).set(Fox.RUN, 0);
  }

  /** Jumps at one x, steers for another, and waits to land. */
  private void leap(float from, float to) {
    runTo(from);
    game.press(Fox.JUMP);
    runTo(to);
    game.runUntil("the fox has landed", mover::isOnGround).release(Fox.JUMP).advance(1);
  }
}
