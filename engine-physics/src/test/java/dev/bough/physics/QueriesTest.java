package dev.bough.physics;

import static dev.bough.physics.Lab.x;
import static dev.bough.physics.Lab.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.math.Trig;
import dev.bough.core.scene.SceneSystem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QueriesTest {
  private final Lab lab = new Lab(0);
  private final Queries queries = lab.physics.queries();
  private final Hit hit = new Hit();
  private final Hits hits = new Hits();

  private static List<String> names(Hits hits) {
    return hits.stream().map(hit -> hit.node().name()).toList();
  }

  private void assertHit(float x, float y, float normalX, float normalY, float tolerance) {
    assertThat(new float[] {hit.x(), hit.y(), hit.normalX(), hit.normalY()})
        .containsExactly(new float[] {x, y, normalX, normalY}, within(tolerance));
  }

  @Test
  void theClosestOfTwoSlantedEdgesIsHitWhicheverCameFirst() {
    lab.put(0, 0, Body.fixed().chain(2, -5, 12, 5));
    lab.put(0, 0, Body.fixed().chain(0, -5, 10, 5));
    assertThat(queries.raycast(0, 0, 20, 0, hit)).isTrue();
    assertHit(5, 0, -0.70711f, 0.70711f, 1e-4f);
    assertThat(hit.fraction()).isCloseTo(0.25f, within(1e-6f));
  }

  @Test
  void theNormalOfATurnedChainIsInWorldSpace() {
    lab.put(0, 0, Body.fixed().chain(-1, 0, 1, 0)).node().transform().setRotation(Trig.PI / 2);
    queries.raycast(-5, 0, 5, 0, hit);
    assertHit(0, 0, -1, 0, 1e-5f);
  }

  @Test
  void raysHitCirclesBoxesAndTheSidesAndEndsOfCapsules() {
    lab.put(0, 0, Body.dynamic().circle(5));
    lab.put(20, 0, Body.kinematic().box(2, 4));
    lab.put(40, 0, Body.fixed().capsule(20, 10));
    queries.raycast(3, 10, 3, -10, hit);
    assertHit(3, 4, 0.6f, 0.8f, 1e-5f);
    queries.raycast(25, 1, 0, 1, hit);
    assertHit(21, 1, 1, 0, 1e-5f);
    queries.raycast(42, -10, 42, 10, hit);
    assertHit(42, -5, 0, -1, 1e-5f);
    queries.raycast(60, 3, 30, 3, hit);
    assertHit(49, 3, 0.8f, 0.6f, 1e-5f);
    assertThat(queries.raycastAny(-10, 5.1f, 60, 5.1f)).isFalse();
    assertThat(queries.raycastAny(-10, 0, -5.1f, 0)).isFalse();
    assertThat(queries.raycastAny(-10, 0, -10, 0)).isFalse();
  }

  @Test
  void aRayDoesNotHitWhatItStartsInside() {
    lab.put(
        0, 0, Body.fixed().polygon(0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2).circle(9).capsule(20, 8));
    assertThat(queries.raycastAny(1.8f, 0.1f, -20, 20)).isFalse();
  }

  @Test
  void allHitsComeNearestFirstAndOnceACollider() {
    lab.put("far", 9, 0, Body.dynamic().circle(1));
    lab.put("ring", 0, 0, Body.fixed().loop(4, -1, 6, -1, 6, 1, 4, 1));
    lab.put("near", 2, 0, Body.dynamic().box(1, 1));
    assertThat(names(queries.raycastAll(0, 0, 20, 0, hits))).containsExactly("near", "ring", "far");
    assertThat(hits.get(1).x()).isCloseTo(4, within(1e-5f));
  }

  @Test
  void filtersLeaveOutSensorsOtherCategoriesAndOneBody() {
    Body self = lab.put("self", 2, 0, Body.dynamic().circle(0.5f));
    lab.put("zone", 4, 0, Body.fixed().box(1, 1).sensor());
    lab.put("glass", 6, 0, Body.fixed().box(1, 1).filter(2, -1));
    assertThat(names(queries.raycastAll(0, 0, 9, 0, hits))).containsExactly("self", "glass");
    assertThat(names(queries.withMask(2).raycastAll(0, 0, 9, 0, hits))).containsExactly("glass");
    assertThat(names(queries.withSensors().ignoring(self).raycastAll(0, 0, 9, 0, hits)))
        .containsExactly("zone", "glass");
  }

  @Test
  void overlapsTestTheShapesAndNotTheirBoxes() {
    lab.put("ball", 0, 0, Body.dynamic().circle(1));
    lab.put("l", 5, 0, Body.fixed().polygon(0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2));
    assertThat(names(queries.atPoint(0.7f, 0.7f, hits))).containsExactly("ball");
    assertThat(queries.atPoint(0.72f, 0.72f, hits)).isEmpty();
    assertThat(queries.inBox(6.1f, 1.1f, 9, 9, hits)).isEmpty();
    assertThat(names(queries.inBox(9, 9, 0.5f, 0.5f, hits))).containsExactlyInAnyOrder("ball", "l");
    assertThat(queries.overlapping(Collider.capsule(4.2f, 0.2f), 3, 0.2f, 0, hits)).hasSize(2);
    assertThat(queries.overlapping(Collider.capsule(4.2f, 0.2f), 3, 0.2f, 1, hits)).isEmpty();
  }

  @Test
  void aShapeCastStopsAtTheSurfaceAndSlidesAlongWhatItTouches() {
    lab.floor();
    lab.put("wall", 10.5f, 0, Body.fixed().box(1, 20));
    assertThat(queries.cast(Collider.circle(0.5f), 0, 0.5f, 0, 20, 0, hit)).isTrue();
    assertHit(10, 0.5f, -1, 0, 0.002f);
    assertThat(20 * hit.fraction()).isCloseTo(9.5f, within(0.002f));
    assertThat(queries.cast(Collider.box(1, 1), 0, 0.5f, 0, 20, 0, hit)).isTrue();
    assertThat(20 * hit.fraction()).isCloseTo(9.5f, within(0.002f));
    assertThat(queries.cast(Collider.box(1, 1), 0, 0.5f, 0, 0, -1, hit)).isTrue();
    assertThat(hit.normalY()).isCloseTo(1, within(1e-3f));
    assertThat(queries.cast(Collider.box(1, 1), 0, 0.5f, 0, 0, 5, hit)).isFalse();
    assertThat(names(queries.castAll(Collider.box(1, 1), 0, 3, 0, 20, -4, hits)))
        .containsExactly("wall", "floor");
  }

  @Test
  void queriesNestAndBodiesCanBeDespawnedMeanwhile() {
    for (int i = 0; i < 10; i++) {
      lab.crate(2 * i, 0);
    }
    Hits inner = new Hits();
    int left = 10;
    for (Hit each : queries.inBox(-1, -1, 30, 1, hits)) {
      assertThat(queries.raycastAll(-5, 0, 30, 0, inner)).hasSize(left--);
      each.node().despawn();
    }
    assertThat(left).isZero();
  }

  @Test
  void aQueryInsideASystemSeesWhatWasJustSpawnedOrMoved() {
    Body wall = lab.put("wall", 0, 0, Body.fixed().box(1, 1));
    lab.scene.tick();
    List<String> seen = new ArrayList<>();
    SceneSystem system =
        SceneSystem.of(
            "looker",
            scene -> {
              wall.node().at(5, 0);
              lab.crate(8, 0);
              seen.addAll(names(queries.raycastAll(2, 0, 10, 0, hits)));
            });
    lab.scene.fixedSystems().add(system);
    lab.scene.tick();
    assertThat(seen).containsExactly("wall", "crate");
  }

  @Test
  void theTipOfATumblingRodIsFoundAfterEveryTickWhateverIsDoneToIt() {
    Body rod = lab.put(0, 0, Body.dynamic().box(4, 0.2f).velocity(0.3f, 0).spin(0.5f));
    Collider weight = Collider.circle(0.5f).at(-1.5f, 0).density(20);
    for (int tick = 0; tick < 600; tick++) {
      switch (tick % 100) {
        case 20 -> rod.add(weight);
        case 40 -> rod.node().transform().rotate(0.04f);
        case 60 -> rod.remove(weight);
        case 80 -> rod.teleport(tick, -tick);
        default -> {}
      }
      lab.scene.tick();

      float tipX = Lab.x(rod) + 1.99f * (float) Math.cos(Lab.angle(rod));
      float tipY = Lab.y(rod) + 1.99f * (float) Math.sin(Lab.angle(rod));
      assertThat(queries.atPoint(tipX, tipY, hits)).hasSize(1);
    }
  }

  @Test
  void theTreesFindWhatASearchOfEveryBallFindsAfterMuchMovement() {
    Random random = new Random(5);
    List<Body> balls = new ArrayList<>();
    Map<Body, Float> radii = new HashMap<>();
    for (int i = 0; i < 400; i++) {
      float radius = i % 50 == 0 ? 15 : random.nextFloat(0.05f, 1);
      Body ball = Body.dynamic().circle(radius).group(-1);
      ball.velocity(random.nextFloat(-9, 9), random.nextFloat(-9, 9));
      balls.add(lab.put(random.nextFloat(-30, 30), random.nextFloat(-30, 30), ball));
      radii.put(ball, radius);
    }
    lab.run(
        3,
        () -> {
          balls.remove(random.nextInt(balls.size())).node().despawn();
          float px = random.nextFloat(-30, 30);
          float py = random.nextFloat(-30, 30);
          assertThat(
                  queries.overlapping(Collider.circle(4), px, py, 0, hits).stream().map(Hit::body))
              .containsExactlyInAnyOrderElementsOf(
                  balls.stream()
                      .filter(b -> Math.hypot(x(b) - px, y(b) - py) < 4 + radii.get(b))
                      .toList());
          assertThat(queries.raycastAll(-99, py, 99, py, hits).stream().map(Hit::body))
              .containsExactlyInAnyOrderElementsOf(
                  balls.stream().filter(b -> Math.abs(y(b) - py) < radii.get(b)).toList());
        });
  }
}
