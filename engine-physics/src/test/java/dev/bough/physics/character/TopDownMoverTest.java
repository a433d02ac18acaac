package dev.bough.physics.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.scene.Node;
import dev.bough.physics.Body;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class TopDownMoverTest {
  private final TopDownMover mover = new TopDownMover().speed(5).acceleration(1e6f);
  private final Course course = new Course(mover, Body.kinematic().circle(0.5f));

  @Test
  void aDiagonalIsNoFasterAndGravityDoesNotAct() {
    mover.steer(3, 4);
    course.ticks(60);
    assertThat(course.x()).isCloseTo(3, within(1e-3f));
    assertThat(course.feet()).isCloseTo(4, within(1e-3f));
  }

  @Test
  void aWallOfTilesLeavesThePartOfTheMoveAlongIt() {
    for (int i = -2; i < 8; i++) {
      course.block(1.5f, i, 2.5f, i + 1);
    }
    mover.steer(0.6f, 0.8f);
    course.ticks(60);
    assertThat(course.x()).isCloseTo(1, within(1e-3f));
    assertThat(course.feet()).isCloseTo(4, within(1e-3f));
    assertThat(mover.velocityX()).isCloseTo(0, within(1e-4f));
    assertThat(mover.wall()).isNotNull();
  }

  @Test
  void aSharpCornerHoldsTheCharacterStill() {
    // The walls meet at 2 asin(5/13), so a circle of 0.5 stops 1.3 short of the tip.
    course.put(0, 0.7f, Body.fixed().chain(-7, 5, 5, 0, -7, -5));
    mover.steer(1, 0);
    course.ticks(90);
    course.ticks(30, () -> assertThat(course.x()).isCloseTo(3.7f, within(3e-3f)));
  }

  @Test
  void aRoundCharacterSlipsAroundAPillar() {
    course.put(2, 0.7f, Body.fixed().circle(0.5f));
    mover.steer(1, 0);
    course.ticks(120);
    assertThat(course.x()).isGreaterThan(5);
    assertThat(course.feet() + 0.5f).isCloseTo(-0.3f, within(0.02f));
  }

  @Test
  void twoCharactersMeetWithoutOverlapping() {
    TopDownMover other = new TopDownMover();
    Node rival = course.put(4.03f, 0.5f, Body.kinematic().circle(0.5f)).add(other);
    mover.steer(1, 0);
    other.steer(-1, 0);
    course.ticks(60, () -> assertThat(rival.transform().x() - course.x()).isGreaterThan(0.998f));
    assertThat(rival.transform().x() - course.x()).isCloseTo(1, within(2e-3f));
  }

  @Test
  void movingAllocatesNothing() {
    course.block(0.5f, -500, 1.5f, 500);
    PlatformerMover runner = new PlatformerMover();
    course.put(3, 501, Body.kinematic().box(1, 1)).add(runner);
    course.block(0, 499, 500, 500);
    runner.run(1);
    mover.steer(1, 1);
    course.ticks(500);
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    course.ticks(2000);
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(8000);
  }
}
