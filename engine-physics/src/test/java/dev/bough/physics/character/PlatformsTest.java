package dev.bough.physics.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.scene.Node;
import dev.bough.physics.Body;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlatformsTest {
  private final PlatformerMover mover = new PlatformerMover().jumpArc(3, 0.5f);
  private final Course course = new Course(mover);

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aOneWayPlatformIsJumpedThroughStoodOnAndDroppedFrom(boolean line) {
    course.floor();
    Body body = line ? Body.fixed().chain(-2, 0.1f, 2, 0.1f) : Body.fixed().box(4, 0.2f);
    Node ledge = course.put(0, 1.9f, body.oneWay());
    course.ticks(1);
    mover.jump();
    assertThat(course.highest(60)).isCloseTo(3, within(1e-3f));
    assertThat(mover.ground()).isSameAs(ledge);
    assertThat(course.feet()).isCloseTo(2, within(1e-4f));
    mover.dropThrough();
    course.ticks(30);
    assertThat(course.feet()).isCloseTo(0, within(1e-4f));
    mover.dropThrough();
    course.ticks(30);
    assertThat(course.feet()).isCloseTo(0, within(1e-4f));
  }

  @Test
  void aOneWayPlatformStopsNothingFromTheSideOrFromJustBelowItsTop() {
    course.floor();
    course.put(3, 0.5f, Body.fixed().box(2, 0.4f).oneWay());
    course.put(0, 2.95f, Body.fixed().box(2, 0.2f).oneWay());
    course.ticks(1);
    mover.jump();
    course.ticks(62);
    mover.run(1);
    assertThat(course.highest(70)).isCloseTo(0, within(1e-4f));
    assertThat(course.x()).isGreaterThan(6);
  }

  @ParameterizedTest
  @CsvSource({"3,0,false", "0,8,false", "0,-30,false", "-4,5,true", "4,-5,true"})
  void aRiderKeepsItsPlaceOnAMovingPlatform(float vx, float vy, boolean oneWay) {
    Node lift = course.put(0, -0.1f, Body.kinematic().box(2, 0.2f).oneWay(oneWay));
    course.ticks(2);
    course.drive(lift, vx, vy);
    course.ticks(
        60,
        () -> {
          assertThat(mover.ground()).isSameAs(lift);
          assertThat(course.x()).isCloseTo(lift.transform().x(), within(1e-3f));
          assertThat(course.feet()).isCloseTo(lift.transform().y() + 0.1f, within(1e-3f));
        });
  }

  @Test
  void aJumpOnAMovingPlatformComesDownOnTheSameSpot() {
    Node cart = course.put(0, -0.1f, Body.kinematic().box(2, 0.2f));
    course.ticks(2);
    cart.get(Body.class).velocity(5, 0);
    course.ticks(5);
    mover.jump();
    course.ticks(70);
    assertThat(course.x()).isCloseTo(cart.transform().x(), within(0.01f));
  }

  @ParameterizedTest
  @ValueSource(floats = {-1, -1.03f, -1.07f, -1.11f, -1.16f})
  void aRisingOneWayPlatformCatchesAFaller(float start) {
    Node lift = course.put(0, start, Body.kinematic().box(2, 0.1f).oneWay().velocity(0, 6));
    course.ticks(30);
    assertThat(mover.ground()).isSameAs(lift);
  }

  @ParameterizedTest
  @ValueSource(floats = {-6, 6})
  void aMovingOneWayPlatformCanBeDroppedFrom(float vy) {
    Node lift = course.put(0, -0.05f, Body.kinematic().box(2, 0.1f).oneWay());
    course.ticks(2);
    course.drive(lift, 0, vy);
    course.ticks(5);
    mover.dropThrough();
    course.ticks(30, () -> assertThat(mover.isOnGround()).isFalse());
  }

  @Test
  void aConveyorCarries() {
    course.put(0, -0.5f, Body.fixed().box(40, 1).conveyor(2));
    course.ticks(61);
    assertThat(course.x()).isCloseTo(2, within(1e-3f));
  }

  @Test
  void aMovingWallPushesAndThenCrushes() {
    course.floor();
    course.block(2.5f, 0, 2.6f, 5);
    course.put(-1, 1, Body.kinematic().box(1, 2).velocity(1, 0));
    course.ticks(60);
    assertThat(course.x()).isCloseTo(1, within(1e-3f));
    assertThat(mover.isCrushed()).isFalse();
    course.ticks(75);
    assertThat(course.x()).isCloseTo(2, within(2e-3f));
    assertThat(mover.isCrushed()).isTrue();
  }

  @Test
  void despawningTheGroundStartsAFall() {
    Node floor = course.floor();
    course.ticks(2);
    floor.despawn();
    course.ticks(31);
    assertThat(course.feet()).isCloseTo(-3, within(1e-3f));
  }

  @Test
  void sensorsSeeTheCharacterAndFiltersLetItThrough() {
    course.floor();
    course.put(2, 0.5f, Body.fixed().circle(0.3f).sensor());
    course.put(4, 0.5f, Body.fixed().box(1, 1).filter(2, 2));
    List<String> events = new ArrayList<>();
    course.physics.onSensorEnter(event -> events.add("enter " + event.visitor().name()));
    course.physics.onSensorExit(event -> events.add("exit " + event.visitor().name()));
    mover.run(1);
    course.ticks(70);
    assertThat(events).containsExactly("enter hero", "exit hero");
    assertThat(course.x()).isGreaterThan(6);
  }

  @ParameterizedTest
  @CsvSource({"1,true", "50,false"})
  void aCrateIsPushedIfTheStrengthBeatsItsFriction(float mass, boolean moves) {
    course.floor();
    // Friction is 0.6 * 10 * mass, against 100 N.
    Node crate = course.put(1.5f, 0.5f, Body.dynamic().box(1, 1).mass(mass));
    mover.speed(3).run(1);
    course.ticks(120);
    assertThat(crate.transform().x()).isCloseTo(moves ? 6.8f : 1.5f, within(moves ? 0.5f : 0.05f));
    assertThat(course.x()).isCloseTo(crate.transform().x() - 1, within(0.02f));
  }
}
