package dev.bough.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DebugDrawTest {
  private record Line(float x1, float y1, float x2, float y2, int rgb) {}

  private final Lab lab = new Lab();

  private List<Line> draw() {
    List<Line> lines = new ArrayList<>();
    lab.physics.debugDraw((x1, y1, x2, y2, rgb) -> lines.add(new Line(x1, y1, x2, y2, rgb)));
    return lines;
  }

  @Test
  void outlinesHaveTheLengthOfTheirShapes() {
    lab.put(0, 0, Body.fixed().box(2, 1).circle(1).capsule(3, 1).chain(0, 0, 3, 4));
    lab.scene.tick();
    double circleWithSpoke = 2 * Math.PI + 1;
    assertThat(draw().stream().mapToDouble(l -> Math.hypot(l.x2 - l.x1, l.y2 - l.y1)).sum())
        .isCloseTo(6 + circleWithSpoke + (4 + Math.PI) + 5, withinPercentage(0.3));
  }

  @Test
  void aBodyChangesColourWhenItSleepsAndShowsItsContactPoints() {
    lab.floor();
    lab.crate(3, 0.5f);
    lab.scene.tick();
    List<Integer> awake =
        draw().stream().filter(l -> l.y1 > 0.9f).map(Line::rgb).distinct().toList();
    lab.run(1);
    assertThat(draw().stream().filter(l -> l.y1 > 0.9f).map(Line::rgb))
        .isNotEmpty()
        .doesNotContainAnyElementsOf(awake);
    assertThat(
            draw().stream()
                .filter(l -> Math.hypot(l.x2 - l.x1, l.y2 - l.y1) < 0.5)
                .map(l -> Math.round(2 * l.x1)))
        .containsExactlyInAnyOrder(5, 7);
  }

  @Test
  void aJointIsALineBetweenItsAnchors() {
    Body hook = lab.put(0, 0, Body.fixed());
    Joints.distance(hook, lab.crate(0, -3), 0, 0, 0, -2.5f);
    assertThat(draw()).anyMatch(l -> l.x1 == 0 && l.y1 == 0 && l.x2 == 0 && l.y2 == -2.5f);
  }
}
