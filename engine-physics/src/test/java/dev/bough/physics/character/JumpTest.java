package dev.bough.physics.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.scene.Node;
import dev.bough.physics.Body;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JumpTest {
  // Take-off at 2h/t = 12 m/s, under 2h/t² = 24 m/s².
  private final PlatformerMover mover = new PlatformerMover().jumpArc(3, 0.5f).shortestJump(0.25f);
  private final Course course = new Course(mover);

  @ParameterizedTest
  @ValueSource(ints = {20, 60, 240})
  void aJumpReachesItsHeightAtItsTimeAtAnyTickRate(int rate) {
    stand();
    mover.jump();
    for (int tick = 1; tick <= rate; tick++) {
      course.scene.tick(1f / rate, course.scene.input());
      float t = (float) tick / rate;
      assertThat(course.feet()).isCloseTo(12 * t - 12 * t * t, within(2e-3f));
      assertThat(mover.justJumped()).isEqualTo(tick == 1);
    }
    course.scene.tick(1f / rate, course.scene.input());
    assertThat(mover.isOnGround()).isTrue();
  }

  @Test
  void aTapReachesTheShortestHeight() {
    stand();
    mover.jump();
    mover.releaseJump();
    assertThat(course.highest(60)).isCloseTo(0.75f, within(0.005f));
  }

  @Test
  void releasingHalfwayLeavesAQuarterOfTheRest() {
    stand();
    mover.jump();
    course.ticks(15);
    mover.releaseJump();
    assertThat(course.highest(60)).isCloseTo(2.25f + 0.75f / 4, within(0.005f));
  }

  @Test
  void releasingDoesNotCutALaunchShort() {
    stand();
    mover.releaseJump();
    mover.velocity(0, 24);
    assertThat(course.highest(120)).isCloseTo(12, within(0.005f));
  }

  @Test
  void aFallHasItsOwnGravityAndTopSpeed() {
    mover.fall(2, 12);
    course.ticks(60);
    // 12 m/s is reached after 0.25 s and 1.5 m.
    assertThat(course.feet()).isCloseTo(-1.5f - 0.75f * 12, within(1e-3f));
    assertThat(mover.velocityY()).isCloseTo(-12, within(1e-4f));
  }

  @ParameterizedTest
  @CsvSource({"0.1,0,true", "0.1,5,true", "0.1,6,false", "0,0,false"})
  void aJumpWorksForTheCoyoteTimeAfterAnEdge(float seconds, int ticksLate, boolean jumps) {
    course.block(-5, -1, 0, 0);
    mover.coyoteTime(seconds).run(1);
    do {
      course.ticks(1);
    } while (mover.isOnGround());
    course.ticks(ticksLate);
    mover.jump();
    course.ticks(1);
    assertThat(mover.justJumped()).isEqualTo(jumps);
  }

  @Test
  void coyoteTimeGivesNoSecondJump() {
    stand();
    mover.jump();
    course.ticks(2);
    mover.jump();
    assertThat(course.highest(50)).isCloseTo(3, within(0.002f));
  }

  @ParameterizedTest
  @CsvSource({"1,true", "6,true", "7,false"})
  void aJumpAskedForJustBeforeLandingIsKept(int ticksEarly, boolean jumps) {
    // 2.9 m take 29.5 ticks.
    course.block(-5, -4, 5, -2.9f);
    course.ticks(30 - ticksEarly);
    mover.jump();
    course.ticks(ticksEarly);
    assertThat(mover.justLanded()).isTrue();
    course.ticks(1);
    assertThat(mover.justJumped()).isEqualTo(jumps);
  }

  @Test
  void aCeilingEndsTheRiseAndIsNamed() {
    Node roof = course.block(-5, 2, 5, 3);
    stand();
    mover.jump();
    // 12t - 12t² = 1 after 5.5 ticks.
    course.ticks(6);
    assertThat(mover.ceiling()).isSameAs(roof);
    assertThat(course.feet()).isCloseTo(1, within(1e-4f));
    assertThat(mover.velocityY()).isZero();
  }

  @Test
  void pressingAgainstAWallOfTilesNeitherLowersAJumpNorCatchesAFall() {
    for (int i = 0; i < 12; i++) {
      course.block(0.5f, i / 2f, 1, (i + 1) / 2f);
    }
    stand();
    mover.run(1);
    mover.jump();
    assertThat(course.highest(61)).isCloseTo(3, within(0.002f));
    assertThat(course.feet()).isCloseTo(0, within(1e-4f));
    assertThat(mover.wallSide()).isEqualTo(1);
  }

  @Test
  void theFastestFallDoesNotPassThroughALine() {
    course.put(0, -50, Body.fixed().chain(-5, 0, 5, 0));
    mover.velocity(0, -400);
    course.ticks(20);
    assertThat(course.feet()).isCloseTo(-50, within(1e-3f));
  }

  @Test
  void settingsOutOfRangeAreRefusedByName() {
    assertThatThrownBy(() -> mover.jumpArc(3, 0)).hasMessageContainingAll("apex", "/hero");
    assertThatThrownBy(() -> mover.run(Float.NaN)).hasMessageContaining("steering");
  }

  private void stand() {
    course.floor();
    course.ticks(2);
  }
}
