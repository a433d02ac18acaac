package dev.bough.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.save.SaveException;
import dev.bough.core.save.Saves;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Snapshot;
import dev.bough.core.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RewindTest {
  private static final int TICKS = 240;
  private static final int AHEAD = 40;

  static final class Extra extends SceneSystem implements Stateful {
    @Override
    protected void update() {}
  }

  static IntStream seeds() {
    return IntStream.rangeClosed(1, Integer.getInteger("bough.seeds", 6));
  }

  /** What each tick gives in a game that is never restored, and has no views. */
  private static List<String> straightRun(int seed) {
    Brawl game = new Brawl(seed, false).withArena();
    return IntStream.range(0, TICKS + AHEAD).mapToObj(tick -> game.tick()).toList();
  }

  private static void assertGoesOnAs(List<String> expected, Brawl game, int ticks) {
    assertThat(game.heard).isEmpty();
    for (int i = 0; i < ticks; i++) {
      int tick = (int) game.scene.ticks();
      assertThat(game.tick())
          .as("tick %d, the %d. since", tick, i + 1)
          .isEqualTo(expected.get(tick));
    }
  }

  @Test
  void theRandomGamesHaveEveryKindOfEvent() {
    assertThat(straightRun(1).toString()).contains("begin", "end", "enter", "exit", "break");
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void snapshotsRestoredInAnyOrderGiveTheSameHashesAndEvents(int seed) {
    List<String> expected = straightRun(seed);
    Brawl game = new Brawl(seed, seed % 2 == 0).withArena();
    List<Snapshot> snapshots = new ArrayList<>();
    for (int tick = 0; tick < TICKS; tick++) {
      snapshots.add(game.scene.snapshot());
      assertGoesOnAs(expected, game, 1);
    }
    Random random = new Random(seed);
    for (int round = 0; round < 30; round++) {
      game.scene.restore(snapshots.get(random.nextInt(TICKS)));
      assertGoesOnAs(expected, game, random.nextInt(AHEAD));
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aSaveGoesOnAlikeInAFreshSceneAndInARunningOne(int seed) {
    List<String> expected = straightRun(seed);
    Brawl game = new Brawl(seed, false).withArena();
    Brawl running = new Brawl(seed, true).withArena();
    while (game.scene.ticks() < TICKS) {
      byte[] save = Brawl.SAVES.toBytes(game.scene);
      for (Brawl target : List.of(new Brawl(seed, false), running)) {
        Brawl.SAVES.load(target.scene, save, "brawl");
        assertThat(target.scene.hash()).isEqualTo(game.scene.hash());
        assertGoesOnAs(expected, target, AHEAD);
      }
      assertGoesOnAs(expected, game, 23);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aLoadThatFailsAfterThePhysicsWasReadChangesNothing(int seed) {
    Saves saves =
        new Saves()
            .register("pendant", Brawl.Pendant.class)
            .register("meddler", Brawl.Meddler.class)
            .register("extra", Extra.class);
    Brawl other = new Brawl(-seed, false).withArena();
    other.scene.fixedSystems().add(new Extra());
    IntStream.range(0, 90).forEach(tick -> other.tick());
    byte[] save = saves.toBytes(other.scene);
    List<String> expected = straightRun(seed);
    Brawl game = new Brawl(seed, true).withArena();
    while (game.scene.ticks() < TICKS) {
      assertThatThrownBy(() -> saves.load(game.scene, save, "other"))
          .isInstanceOf(SaveException.class)
          .hasMessageContaining("Extra");
      assertGoesOnAs(expected, game, 7);
    }
  }

  @Test
  void aLargePileThatThreadsShareAndTidyIsRestoredExactly() {
    Lab lab = new Lab();
    lab.floor();
    for (int i = 0; i < 1600; i++) {
      int row = i / 80;
      lab.put(i % 80 * 0.99f + row * 0.01f, 0.5f + row, Body.dynamic().circle(0.5f));
    }
    lab.run(0.3f);
    Snapshot snapshot = lab.scene.snapshot();
    lab.run(0.7f);
    long expected = lab.scene.hash();
    lab.scene.restore(snapshot);
    lab.run(0.7f);
    assertThat(lab.scene.hash()).isEqualTo(expected);
    lab.scene.close();
  }

  @Test
  void bodiesCollidersAndJointsThatTheGameHeldAreValidAgain() {
    Lab lab = new Lab(0);
    Collider shape = Collider.box(2, 1);
    Body door = lab.put(1, 0, Body.dynamic().add(shape).velocity(0, 3));
    Joint hinge = Joints.revolute(lab.put(0, 0, Body.fixed()), door, 0, 0);
    Snapshot snapshot = lab.scene.snapshot();
    lab.run(0.5f);
    door.remove(shape).node().despawn();
    lab.run(0.5f);

    lab.scene.restore(snapshot);

    assertThat(hinge.isAlive()).isTrue();
    assertThat(shape.body()).isSameAs(door);
    assertThat(door.mass()).isCloseTo(2, within(1e-5f));
    assertThat(door.velocityY()).isEqualTo(3);
    hinge.motor(-1, 1000);
    lab.run(0.5f);
    assertThat(hinge.position()).isBetween(-0.55f, -0.45f);
  }

  @Test
  void whatWasMadeAfterTheSnapshotIsFreeToBeUsedAgain() {
    Lab lab = new Lab(0);
    Body old = lab.crate(0, 0);
    Snapshot snapshot = lab.scene.snapshot();
    Body later = lab.crate(5, 0);
    Collider bump = Collider.box(1, 2);
    Joint rod = Joints.distance(old.add(bump), later, 0, 0, 5, 0);
    lab.run(0.1f);

    lab.scene.restore(snapshot);

    assertThat(rod.isAlive()).isFalse();
    assertThat(bump.body()).isNull();
    rod.remove();
    assertThat(lab.put(9, 0, later.add(bump)).mass()).isCloseTo(3, within(1e-5f));
    assertThat(old.mass()).isCloseTo(1, within(1e-5f));
  }

  @Test
  void aSaveWithoutPhysicsLeavesNoBodyBehind() {
    byte[] save = new Saves().toBytes(Scene.builder().build());
    Lab lab = new Lab();
    lab.floor();
    lab.crate(0, 0.5f);
    lab.run(0.1f);
    List<Contact> ends = new ArrayList<>();
    lab.physics.onContactEnd(ends::add);

    new Saves().load(lab.scene, save, "empty");
    lab.run(0.1f);

    assertThat(lab.physics.queries().raycastAny(0, 5, 0, -5)).isFalse();
    assertThat(ends).isEmpty();
  }

  @Test
  void aViewOnlyNodeCannotHaveABody() {
    Node view = new Lab().scene.spawnView("spark");
    assertThatThrownBy(() -> view.add(Body.dynamic())).hasMessageContaining("view-only");
  }
}
