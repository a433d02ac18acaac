package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.layer.Adapter;
import dev.bough.core.layer.Layer;
import dev.bough.core.scene.Orchard.Apple;
import dev.bough.core.scene.Orchard.ChangedSolids;
import dev.bough.core.scene.Orchard.Rotten;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A scene stays usable whatever game code throws. */
class FailuresTest {
  private final Scene scene = Scene.builder().build();

  /** Throws a checked exception undeclared, as Kotlin code does. */
  @SuppressWarnings("unchecked")
  private static <T extends Exception> void raise(Exception e) throws T {
    throw (T) e;
  }

  @Test
  void aCheckedExceptionInAListenerIsNamedAndTheSyncPointIsFinished() {
    scene.onRemoved(Apple.class, (node, apple) -> raise(new IOException("disk")));
    Node apple = scene.spawn("apple").add(new Apple());
    scene.sync();
    apple.despawn();
    Node next = scene.spawn().add(new Rotten());
    Layer layer = new Layer("view").adapt(Rotten.class, rotten -> new Adapter() {});
    scene.frameSystems().add(layer);

    assertThatThrownBy(scene::sync)
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("/apple", "disk");
    assertThat(next.adapter(Adapter.class)).isNotNull();
  }

  @Test
  void anErrorInAChangedOnlyWalkLosesNoOtherChange() {
    ChangedSolids system = new ChangedSolids();
    List.of("a", "b", "c").forEach(name -> scene.spawn(name).add(new Apple()));
    system.action =
        solid -> {
          throw new AssertionError();
        };
    assertThatThrownBy(() -> scene.traverse_visit(system)).isInstanceOf(AssertionError.class);
    system.action = solid -> {};

    scene.traverse_visit(system);

    assertThat(system.take()).containsExactly("a", "b", "c");
  }

  @Test
  void aLayerThatFailsToAdoptLeavesNoAdapterAndNoListenerBehind() {
    Node good = scene.spawn("good").add(new Apple());
    scene.spawn("bad").add(new Apple());
    scene.sync();
    Layer layer =
        new Layer("view")
            .adapt(
                Apple.class,
                apple -> {
                  assertThat(apple.node().name()).isNotEqualTo("bad");
                  return new Adapter() {};
                });

    assertThatThrownBy(() -> scene.frameSystems().add(layer)).isInstanceOf(AssertionError.class);
    scene.spawn("bad").add(new Apple());
    scene.sync();

    assertThat(good.adapter(Adapter.class)).isNull();
    assertThat(scene.frameSystems().list()).isEmpty();
  }

  @Test
  void listenersThatNeverStopEditingAreReported() {
    Subscription endless = scene.onAdded(Rotten.class, (node, old) -> node.add(new Rotten()));
    scene.spawn("pear").add(new Rotten());

    assertThatThrownBy(scene::sync).hasMessageContainingAll("/pear", "cycle");
    endless.cancel();
    assertThat(scene.query(Rotten.class).count()).isEqualTo(1);
  }
}
