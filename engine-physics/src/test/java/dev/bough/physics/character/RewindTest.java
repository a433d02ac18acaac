package dev.bough.physics.character;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.save.Saves;
import dev.bough.core.scene.Snapshot;
import dev.bough.physics.Body;
import org.junit.jupiter.api.Test;

class RewindTest {
  private final PlatformerMover mover = new PlatformerMover();
  private final Course course = new Course(mover);

  @Test
  void aRideAndAJumpGoOnExactlyFromASnapshotOrASave() {
    course.put(0, -0.5f, Body.kinematic().box(40, 1).velocity(1, 0.5f));
    TopDownMover walker = new TopDownMover();
    course.put(0, 9, Body.kinematic().circle(0.5f)).add(walker);
    walker.steer(1, 1);
    mover.run(1);
    course.ticks(10);
    mover.jump();
    Snapshot snapshot = course.scene.snapshot();
    byte[] saved = new Saves().toBytes(course.scene);
    course.ticks(70);
    long expected = course.scene.hash();

    course.scene.restore(snapshot);
    course.ticks(70);
    assertThat(course.scene.hash()).isEqualTo(expected);

    Course other = new Course(new PlatformerMover());
    new Saves().load(other.scene, saved, "test");
    other.ticks(70);
    assertThat(other.scene.hash()).isEqualTo(expected);
  }
}
