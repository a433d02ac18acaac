package dev.bough.physics.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.scene.Node;
import dev.bough.physics.Body;
import dev.bough.physics.Collider;
import dev.bough.physics.Hits;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainTest {
  private final PlatformerMover mover = new PlatformerMover().speed(6).acceleration(1e6f, 1e6f);

  @ParameterizedTest
  @ValueSource(floats = {0, 3000})
  void aRowOfTilesIsCrossedAtFullSpeed(float far) {
    Course course = new Course(mover);
    for (int i = -2; i < 40; i++) {
      course.block(far + i / 2f, -1, far + (i + 1) / 2f, 0);
    }
    mover.stepHeight(0).teleport(far, 0.5f).run(1);
    course.ticks(120, () -> assertThat(mover.isOnGround() && mover.wall() == null).isTrue());
    assertThat(course.x() - far).isCloseTo(12, within(0.02f));
  }

  @Test
  void speedIsGainedAtTheAcceleration() {
    Course course = new Course(mover.acceleration(12, 0));
    course.floor();
    course.ticks(1);
    mover.run(-0.5f);
    course.ticks(10);
    assertThat(mover.velocityX()).isCloseTo(-2, within(1e-4f));
    course.ticks(10);
    assertThat(mover.velocityX()).isCloseTo(-3, within(1e-4f));
  }

  @ParameterizedTest
  @CsvSource({"box,true", "box,false", "round,true", "round,false"})
  void aHillIsCrossedOnTheGroundAtFullSpeed(String shape, boolean chain) {
    Course course = new Course(mover.stepHeight(0), body(shape));
    float[] hill = {-5, 0, 2, 0, 5, 3, 7, 3, 10, 0, 30, 0, 30, -1, -5, -1};
    course.put(0, 0, chain ? Body.fixed().loop(hill) : Body.fixed().polygon(hill));
    mover.run(1);
    course.ticks(60, () -> assertThat(mover.isOnGround()).isTrue());
    assertThat(course.feet()).isCloseTo(3, within(1e-3f));
    course.ticks(60, () -> assertThat(mover.isOnGround()).isTrue());
    assertThat(course.x()).isCloseTo(12, within(0.01f));
    assertThat(course.feet()).isCloseTo(0, within(1e-3f));
  }

  @Test
  void aCharacterStandsStillOnASlope() {
    Course course = new Course(mover);
    course.put(0, -1, Body.fixed().chain(-10, -5, 10, 5));
    course.ticks(600);
    assertThat(course.x()).isCloseTo(0, within(1e-3f));
    assertThat(course.feet()).isCloseTo(-0.75f, within(1e-3f));
    assertThat(mover.slope()).isCloseTo(0.46365f, within(1e-3f));
  }

  @ParameterizedTest
  @ValueSource(strings = {"box", "round"})
  void aSteepSlopeIsAWallEvenToAJumper(String shape) {
    Course course = new Course(mover, body(shape));
    course.put(0, 0, Body.fixed().chain(-9, 0, 2, 0, 2.1f, 0.2f, 2.2f, 0.4f, 12, 20));
    mover.run(1);
    assertThat(course.highest(120)).isCloseTo(0, within(1e-3f));
    assertThat(mover.wallSide()).isEqualTo(1);
    course.ticks(
        600,
        () -> {
          mover.jump();
          assertThat(course.feet()).isLessThan(2.51f);
        });
  }

  @Test
  void aCharacterCanJumpOutOfASteepNotch() {
    Course course = new Course(mover);
    course.put(0.3f, -3, Body.fixed().chain(-2, 4, 0, 0, 2, 4));
    course.ticks(60);
    course.ticks(10, () -> assertThat(mover.isOnGround()).isTrue());
    mover.jump();
    assertThat(course.highest(30)).isCloseTo(-2 + 2.5f, within(0.01f));
  }

  @ParameterizedTest
  @CsvSource({"box,1", "box,0.05", "round,1", "round,0.1"})
  void stairsAreWalkedUpAndDown(String shape, float pace) {
    Course course = new Course(mover.stepHeight(0.25f), body(shape));
    course.floor();
    for (int i = 0; i < 4; i++) {
      course.block(1 + i * 0.75f, 0, 20, (i + 1) * 0.25f);
    }
    int ticks = Math.round(60 / pace);
    mover.run(pace);
    course.ticks(ticks, () -> assertThat(mover.isOnGround()).isTrue());
    assertThat(course.x()).isCloseTo(6, within(0.02f));
    assertThat(course.feet()).isCloseTo(1, within(1e-3f));
    mover.run(-pace);
    course.ticks(ticks, () -> assertThat(mover.isOnGround()).isTrue());
    assertThat(course.feet()).isCloseTo(0, within(1e-3f));
  }

  @ParameterizedTest
  @ValueSource(strings = {"box", "round"})
  void aHigherStepIsAWall(String shape) {
    Course course = new Course(mover.stepHeight(0.25f), body(shape));
    course.floor();
    Node step = course.block(2, 0, 9, 0.27f);
    mover.run(1);
    assertThat(course.highest(60)).isCloseTo(0, within(1e-3f));
    assertThat(mover.wall()).isSameAs(step);
    assertThat(mover.velocityX()).isZero();
  }

  @Test
  void aCharacterFitsATunnelOfItsOwnHeight() {
    Course course = new Course(mover);
    course.floor();
    course.block(1, 1, 9, 2);
    mover.run(1);
    course.ticks(60);
    assertThat(course.x()).isCloseTo(6, within(1e-3f));
  }

  @Test
  void aCharacterSpawnedInTheFloorStepsOut() {
    Course course = new Course(mover);
    course.block(-9, -3, 9, 0.3f);
    course.ticks(1);
    assertThat(course.feet()).isCloseTo(0.3f, within(1e-3f));
    assertThat(mover.isCrushed()).isFalse();
  }

  @Test
  void aMoverWithoutAKinematicBodySaysWhatItNeeds() {
    Course course = new Course(mover, Body.dynamic().box(1, 1));
    assertThatThrownBy(() -> course.ticks(1)).hasMessageContainingAll("/hero", "Body.kinematic()");
  }

  @ParameterizedTest
  @ValueSource(strings = {"box", "round"})
  void wildSteeringNeverEndsInsideAnythingAndRepeatsExactly(String shape) {
    for (int seed = 0; seed < 10; seed++) {
      assertThat(scramble(shape, seed)).isEqualTo(scramble(shape, seed));
    }
  }

  private static long scramble(String shape, int seed) {
    Random random = new Random(seed);
    PlatformerMover mover = new PlatformerMover().speed(5 + 3 * seed).jumpArc(4, 0.3f);
    Course course = new Course(mover, body(shape));
    course.put(0, 0, Body.fixed().loop(-9, -6, 0, -8, 9, -6, 9, 6, -9, 6));
    for (int i = 0; i < 14; i++) {
      Body body = i % 3 == 0 ? Body.fixed().circle(0.7f) : Body.fixed().box(2, 0.4f);
      Node thing = course.put(random.nextFloat(-8, 8), random.nextFloat(-7, -1.2f), body);
      thing.transform().setRotation(random.nextFloat(6));
    }
    var core = Collider.circle(0.49f);
    var others = course.physics.queries().ignoring(course.hero.get(Body.class));
    var hits = new Hits();
    course.ticks(
        900,
        () -> {
          if (random.nextInt(15) == 0) {
            mover.run(random.nextInt(3) - 1);
          }
          if (random.nextInt(40) == 0) {
            mover.jump();
          }
          assertThat(others.overlapping(core, course.x(), course.feet() + 0.5f, 0, hits)).isEmpty();
          assertThat(course.x()).isBetween(-8.51f, 8.51f);
          assertThat(course.feet()).isBetween(-8f, 5.01f);
        });
    return course.scene.hash();
  }

  private static Body body(String shape) {
    return shape.equals("box") ? Body.kinematic().box(1, 1) : Body.kinematic().circle(0.5f);
  }
}
