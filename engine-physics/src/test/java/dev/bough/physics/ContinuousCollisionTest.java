package dev.bough.physics;

import static dev.bough.physics.Lab.G;
import static dev.bough.physics.Lab.x;
import static dev.bough.physics.Lab.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bough.core.math.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContinuousCollisionTest {
  @ParameterizedTest
  @ValueSource(floats = {10, 40, 100, 300})
  void aSmallBallStopsAtAThinWallHoweverCloseItSpawns(float speed) {
    for (int i = 0; i < 50; i++) {
      Lab lab = new Lab(0);
      lab.put(10, 0, Body.fixed().box(0.1f, 10));
      Body ball = lab.put(7.5f + 0.04f * i, 0, Body.dynamic().circle(0.1f).velocity(speed, 0));
      lab.run(0.5f);
      assertThat(x(ball)).isCloseTo(9.85f, within(0.006f));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void spinningShapesThatBounceAtAHundredMetresASecondStayInTheirRoom(boolean chain) {
    Lab lab = new Lab();
    room(lab, chain);
    Random random = new Random(3);
    List<Body> bodies = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      Body body = Scenes.shaped(Body.dynamic().bounce(0.9f).group(-1), i);
      lab.put(random.nextFloat(-2, 2), random.nextFloat(-2, 2), body);
      body.node().transform().setScale(random.nextFloat(0.2f, 1));
      bodies.add(body);
    }
    for (int round = 0; round < 4; round++) {
      for (Body body : bodies) {
        float direction = random.nextFloat(Trig.TAU);
        body.velocity(100 * Trig.cos(direction), 100 * Trig.sin(direction));
        body.spin(random.nextFloat(-30, 30));
      }
      lab.run(1);
      assertInRoom(bodies);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aHeavyHammerDrivesNothingThroughTheWalls(boolean chain) {
    Lab lab = new Lab();
    room(lab, chain);
    List<Body> bodies = new ArrayList<>();
    for (int i = 0; i < 80; i++) {
      int row = i / 10;
      Body body =
          lab.put(0.55f * (i % 10) - 2.5f, 0.5f * row - 2.7f, Scenes.shaped(Body.dynamic(), i));
      body.node().transform().setScale(0.4f);
      bodies.add(body);
    }
    Body hammer = lab.put(0, 2, Body.dynamic().box(1.5f, 1.5f).density(100));
    bodies.add(hammer);
    Random random = new Random(2);
    for (int blow = 0; blow < 20; blow++) {
      float direction = random.nextFloat(Trig.TAU);
      float speed = blow % 2 == 0 ? 100 : 10;
      hammer.velocity(speed * Trig.cos(direction), speed * Trig.sin(direction));
      lab.run(0.5f);
    }
    assertInRoom(bodies);
  }

  @Test
  void aFastBallIsStoppedByAKinematicWall() {
    Lab lab = new Lab(0);
    Body wall = lab.put(10, 0, Body.kinematic().box(0.1f, 10).velocity(-3, 0));
    Body ball = lab.put(0, 0, Body.dynamic().circle(0.1f).velocity(100, 0));
    lab.run(0.5f);
    assertThat(x(ball)).isCloseTo(x(wall) - 0.15f, within(0.01f));
  }

  @ParameterizedTest
  @ValueSource(floats = {0, -10, 10})
  void aBulletHitsAThinDynamicPlank(float plankSpeed) {
    for (int i = 0; i < 40; i++) {
      Lab lab = new Lab(0);
      Body plank = lab.put(10, 0, Body.dynamic().box(0.1f, 4).mass(9).velocity(plankSpeed, 0));
      Body bullet = Body.dynamic().circle(0.05f).mass(1).bullet().velocity(100, 0);
      lab.put(5 + 0.045f * i, 0, bullet);
      lab.run(0.3f);
      assertThat(x(bullet)).isLessThan(x(plank));
      assertThat(plank.velocityX()).isCloseTo((100 + 9 * plankSpeed) / 10, within(0.05f));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 30})
  void shapesSlideOverRowsOfBoxesAndChainsWithoutSnagging(int speed) {
    for (int kind = 0; kind < 6; kind++) {
      Lab lab = new Lab();
      float[] points = new float[2 * 80];
      for (int i = 0; i < 80; i++) {
        points[2 * i] = i - 2;
        if (kind < 3) {
          lab.put(i - 2, -0.5f, Body.fixed().box(1, 1));
        }
      }
      if (kind >= 3) {
        lab.put(0, 0, Body.fixed().chain(points));
      }
      Collider[] shapes = {Collider.box(1, 1), Collider.circle(0.5f), Collider.capsule(2, 1)};
      Body body =
          lab.put(0, 0.5f, Body.dynamic().add(shapes[kind % 3]).friction(0).velocity(speed, 0));
      lab.run(2);
      assertThat(x(body)).as("kind %d", kind).isCloseTo(2 * speed, withinPercentage(1));
      assertThat(y(body)).as("kind %d", kind).isCloseTo(0.5f, within(0.01f));
    }
  }

  @Test
  void frictionlessShapesKeepTheirEnergyOverRollingHillsMadeOfAChain() {
    for (int kind = 0; kind < 3; kind++) {
      Lab lab = new Lab();
      float[] points = new float[2 * 300];
      for (int i = 0; i < 300; i++) {
        points[2 * i] = 0.25f * i - 2;
        points[2 * i + 1] = 0.5f * Trig.cos(points[2 * i] / 4);
      }
      lab.put(0, 0, Body.fixed().chain(points));
      Collider[] shapes = {
        Collider.box(1, 0.5f), Collider.circle(0.25f), Collider.capsule(1, 0.5f)
      };
      Body sled = lab.put(0, 0.75f, Body.dynamic().add(shapes[kind]).friction(0).velocity(8, 0));
      lab.run(6);
      double speed = Math.hypot(sled.velocityX(), sled.velocityY());
      assertThat(speed * speed / 2 + G * y(sled))
          .as("kind %d", kind)
          .isCloseTo(32 + G * 0.75, withinPercentage(5));
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {8, 15, 60})
  void aOneWayPlatformLetsThingsUpAndThenHoldsThem(float speed) {
    for (int kind = 0; kind < 6; kind++) {
      Lab lab = new Lab();
      Collider platform =
          kind < 3 ? Collider.box(4, 0.2f).at(0, -0.1f) : Collider.chain(-2, 0, 2, 0);
      lab.put(0, 2, Body.fixed().add(platform).oneWay());
      Collider[] shapes = {Collider.box(1, 1), Collider.circle(0.5f), Collider.capsule(0.5f, 1)};
      Body jumper =
          lab.put(0, 0, Body.dynamic().add(shapes[kind % 3]).fixedRotation().velocity(0, speed));
      lab.run(0.5f);
      assertThat(jumper.velocityY()).isCloseTo(speed - G / 2, within(0.01f));
      lab.run(speed / 5 + 1);
      assertThat(y(jumper)).as("kind %d", kind).isCloseTo(2.5f, within(0.005f));
    }
  }

  @Test
  void aOneWayPlatformDropsWhatGotOnlyHalfWayThroughAndIgnoresItsSides() {
    Lab lab = new Lab();
    lab.put(0, 2, Body.fixed().box(4, 0.2f).oneWay());
    Body jumper = lab.put(0, 0, Body.dynamic().box(1, 1).velocity(0, 6.8f));
    lab.run(2);
    assertThat(y(jumper)).isLessThan(0);
    Body flier = lab.put(-5, 2, Body.dynamic().box(1, 1).gravityScale(0).velocity(10, 0));
    lab.run(1);
    assertThat(x(flier)).isCloseTo(5, within(0.01f));
  }

  private static void room(Lab lab, boolean chain) {
    Body room = lab.put(0, 0, Body.fixed());
    if (chain) {
      room.loop(-3, -3, 3, -3, 3, 3, -3, 3);
    } else {
      for (int side = -1; side <= 1; side += 2) {
        room.add(Collider.box(6.1f, 0.1f).at(0, 3 * side))
            .add(Collider.box(0.1f, 6.1f).at(3 * side, 0));
      }
    }
  }

  private static void assertInRoom(List<Body> bodies) {
    assertThat(
            bodies.stream()
                .filter(body -> !(Math.max(Math.abs(x(body)), Math.abs(y(body))) < 3.1f)))
        .isEmpty();
  }
}
