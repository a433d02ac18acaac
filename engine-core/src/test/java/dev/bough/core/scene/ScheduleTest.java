package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ScheduleTest {
  private final StringBuilder log = new StringBuilder();
  private final SceneSystem a = logging("a");
  private final SceneSystem b = logging("b");
  private final SceneSystem c = logging("c");
  private final Scene scene = Scene.builder().fixed(a, b).build();

  private SceneSystem logging(String name) {
    return SceneSystem.of(name, unused -> log.append(name));
  }

  private String tick() {
    log.setLength(0);
    scene.tick();
    return log.toString();
  }

  @Test
  void systemsOfOneClassCanBeAddedOrderedPausedAndRemoved() {
    assertThat(tick()).isEqualTo("ab");
    scene.fixedSystems().addBefore(b, c);
    assertThat(tick()).isEqualTo("acb");
    scene.fixedSystems().addAfter(b, a);
    assertThat(tick()).isEqualTo("cba");
    b.setPaused(true);
    assertThat(tick()).isEqualTo("ca");
    b.setPaused(false);
    scene.fixedSystems().remove(c);
    assertThat(tick()).isEqualTo("ba");
  }

  @Test
  void aSystemRemovedDuringATickDoesNotRunAndOneAddedWaitsForTheNext() {
    SceneSystem editor = SceneSystem.of("editor", s -> s.fixedSystems().remove(b).add(c));
    scene.fixedSystems().addBefore(a, editor);

    assertThat(tick()).isEqualTo("a");
    scene.fixedSystems().remove(editor);
    assertThat(tick()).isEqualTo("ac");
  }

  @Test
  void frameSystemsRunOnFramesOnly() {
    scene.frameSystems().add(c);
    assertThat(tick()).isEqualTo("ab");
    scene.frame(0.01f, 1);
    assertThat(log).hasToString("abc");
  }

  @Test
  void aSystemCannotServeTwoScenesOrTickItsOwn() {
    assertThatThrownBy(() -> Scene.builder().fixed(a).build()).hasMessageContaining("already in");
    scene.fixedSystems().add(SceneSystem.of("Eager", Scene::tick));
    assertThatThrownBy(scene::tick).hasMessageContainingAll("Eager", "from inside its own systems");
  }
}
