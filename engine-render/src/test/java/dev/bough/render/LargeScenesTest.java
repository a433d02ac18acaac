package dev.bough.render;

import static dev.bough.render.TestScreens.sceneOn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;
import dev.bough.core.scene.TransformSystem;
import dev.bough.render.effect.Blend;
import dev.bough.render.image.Color;
import dev.bough.render.screen.DryScreen;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Scenes large enough for threads, late posing, kept quads and the index of still sprites, against
 * culling and sorting from scratch. Places are eighths, so halfway between two is exact.
 */
class LargeScenesTest {
  private static final float HALF_VIEW = 20;

  private final DryScreen screen = DryScreen.open(400, 400);
  private final Scene scene = sceneOn(screen);
  private final Camera camera = Camera.fit(2 * HALF_VIEW, 2 * HALF_VIEW);
  private final Transform eye = scene.spawn().add(camera).transform();
  private final Random random = new Random(7);
  private final List<Thing> things = new ArrayList<>();
  private int moversPerThousand;
  private int lastLayer = Integer.MAX_VALUE;
  private int lastTint;

  private record Seen(Color tint, float x, float y) {}

  private final class Thing {
    final Sprite sprite = new Sprite().tint(Color.rgb(++lastTint));
    final Node node = scene.spawn().add(sprite);
    float stepX;
    float stepY;

    Seen seen() {
      Transform pose = node.transform();
      return new Seen(sprite.tint(), pose.x() - stepX / 2 + 0f, pose.y() - stepY / 2 + 0f);
    }

    float z() {
      return sprite.z() - (sprite.isSortedByY() ? node.transform().y() : 0);
    }
  }

  @AfterEach
  void close() {
    scene.close();
    screen.close();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSwarmIsDrawnBetweenTicksAsItMovesRestsAndIsReplaced(boolean sortedByY) {
    populate(18_000, 21, sortedByY);
    scene.fixedSystems().add(new TransformSystem());
    things.subList(9000, 9100).forEach(thing -> thing.sprite.blend(Blend.ADD));
    for (int frame = 0; frame < 36; frame++) {
      moversPerThousand = frame % 18 < 8 ? 1000 : frame % 18 < 12 ? 0 : 20;
      eye.setPosition(frame / 10 * 4, 0);
      step(frame % 3 * 10, 21, sortedByY);
    }
  }

  @Test
  void spritesThatLeaveTheViewTogetherAreSoonNoLongerSent() {
    populate(10_000, 10, false);
    moversPerThousand = 1000;
    for (int frame = 0; frame < 3; frame++) {
      step(0, 10, false);
    }
    things.forEach(thing -> thing.node.at(500, 0));
    for (int frame = 0; frame < 16; frame++) {
      step(0, 10, false);
    }

    assertThat(screen.quadCount()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aCameraThatScrollsAndJumpsOverStillSceneryMissesNothing(boolean sortedByY) {
    populate(9000, 80, sortedByY);
    things.forEach(thing -> thing.sprite.layer(random.nextInt(3)));
    moversPerThousand = 2;
    for (int frame = 0; frame < 140; frame++) {
      if (frame % 25 == 0) {
        eye.setPosition(place(70), place(70));
        lastLayer = 1 + random.nextInt(2);
        camera.layers(0, lastLayer);
      }
      eye.translate(0.75f, -0.5f);
      step(3, 80, sortedByY);
    }
  }

  @Test
  void aHugeStillSpriteIsSeenFarFromItsCentre() {
    populate(5000, 80, false);
    things.get(2000).sprite.size(3000, 2).tint(Color.WHITE);
    things.get(2000).node.at(0, 0);
    for (int frame = 0; frame < 70; frame++) {
      draw();
    }
    eye.setPosition(1400, 0);
    draw();

    assertThat(screen.recorded()).singleElement().matches(quad -> quad.rightX() == 1500);
  }

  @Test
  void aFarSpriteIsSeenAsItCrossesTheViewBetweenTwoTicks() {
    Node bullet = scene.spawn().at(-500, 0).add(new Sprite());
    scene.fixedSystems().add(SceneSystem.of("Fly", s -> bullet.transform().translate(200, 0)));
    screen.record(true);
    List<Float> seen = new ArrayList<>();
    for (int tick = 0; tick < 5; tick++) {
      draw();
      screen.recorded().forEach(quad -> seen.add(quad.x()));
      scene.tick();
    }

    assertThat(seen).containsExactly(0f);
  }

  @Test
  void aFarSpriteIsSeenOnceItIsScaledOrSizedToReachTheView() {
    Node scaled = scene.spawn().at(100, 0).add(new Sprite());
    Sprite sized = new Sprite();
    scene.spawn().at(0, -300).add(sized);
    draw();
    scaled.transform().setScale(170, 1);
    draw();
    assertThat(screen.quadCount()).isEqualTo(1);

    sized.size(1, 290).pivot(0.5f, 0);
    draw();
    assertThat(screen.quadCount()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 200})
  void spritesThatMovedFarAwayAreWhereTheyStoppedWhenTheCameraArrives(int framesAtRest) {
    populate(5000, 300, true);
    draw();
    for (int i = 0; i < things.size(); i += 16) {
      things.get(i).node.at(1000 + place(15), place(15));
    }
    for (int frame = 0; frame <= framesAtRest; frame++) {
      draw();
    }
    eye.setPosition(1000, 0);
    step(0, 300, true);

    assertThat(screen.quadCount()).isEqualTo(313);
  }

  @Test
  void aCameraThatDriftsSpeedsUpAndTurnsBackMissesNothing() {
    populate(17_000, 60, false);
    moversPerThousand = 1;
    for (int frame = 0; frame < 90; frame++) {
      eye.translate(frame % 30 < 20 ? 0.5f : -frame % 30 / 16f, frame % 7 == 0 ? 1.5f : -0.125f);
      step(0, 60, false);
    }
  }

  private void populate(int count, int reach, boolean sortedByY) {
    for (int i = 0; i < count; i++) {
      things.add(thing(reach, sortedByY));
    }
    screen.record(true);
    scene.tick();
    scene.fixedSystems().add(SceneSystem.of("Move", unused -> things.forEach(this::move)));
  }

  private Thing thing(int reach, boolean sortedByY) {
    Thing thing = new Thing();
    thing.node.at(place(reach), place(reach));
    thing.sprite.sortByY(sortedByY);
    return thing;
  }

  private void move(Thing thing) {
    boolean moves = random.nextInt(1000) < moversPerThousand;
    thing.stepX = moves ? random.nextInt(-2, 3) / 8f : 0;
    thing.stepY = moves ? random.nextInt(-2, 3) / 8f : 0;
    if (moves) {
      thing.node.transform().translate(thing.stepX, thing.stepY);
    }
  }

  private void step(int edits, int reach, boolean sortedByY) {
    scene.tick();
    for (int i = 0; i < edits; i++) {
      int index = random.nextInt(things.size());
      Thing thing = things.get(index);
      switch (random.nextInt(4)) {
        case 0 -> thing.sprite.tint(Color.rgb(++lastTint));
        case 1 -> thing.sprite.z(random.nextInt(3));
        case 2 -> thing.node.setVisible(!thing.node.isShown());
        default -> things.set(index, thing(reach, sortedByY)).node.despawn();
      }
    }
    draw();
    List<Seen> expected =
        things.stream()
            .filter(thing -> thing.node.isShown() && thing.sprite.layer() <= lastLayer)
            .filter(thing -> isInView(thing.seen()))
            .sorted(
                Comparator.<Thing>comparingInt(thing -> thing.sprite.layer())
                    .thenComparingDouble(thing -> thing.z() + 0f)
                    .thenComparingLong(thing -> thing.node.order()))
            .map(Thing::seen)
            .toList();
    List<Seen> drawn =
        screen.recorded().stream()
            .map(quad -> new Seen(quad.tint(), quad.x() + 0f, quad.y() + 0f))
            .filter(this::isInView)
            .toList();
    assertThat(drawn.size()).isEqualTo(expected.size());
    assertThat(drawn).isEqualTo(expected);
  }

  private void draw() {
    screen.beginFrame();
    scene.frame(0, 0.5f);
    screen.present();
  }

  private boolean isInView(Seen seen) {
    return Math.max(Math.abs(seen.x - eye.x()), Math.abs(seen.y - eye.y())) <= HALF_VIEW + 0.5f;
  }

  private float place(int reach) {
    return random.nextInt(-8 * reach, 8 * reach + 1) / 8f;
  }
}
