package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BulkSpawnTest {
  static final class Drops extends Columns {
    int[] serial = {};
  }

  private static final Prefab DROP = Prefab.named("drop").with(Drops.class);

  public static final class Glint extends SceneComponent implements Copyable<Glint> {
    interface Visitor {
      void apply2Glint(Glint glint);
    }

    int brightness;

    @Override
    public Glint copy(Glint spare) {
      Glint copy = spare != null ? spare : new Glint();
      copy.brightness = brightness;
      return copy;
    }

    @Override
    public void accept(SceneSystem system) {
      if (system instanceof Visitor visitor) {
        visitor.apply2Glint(this);
      }
    }
  }

  static class Keeper extends SceneSystem implements Glint.Visitor {
    Glint kept;

    @Override
    public void apply2Glint(Glint glint) {
      kept = glint;
    }
  }

  /** Does something to each node that it is added to. */
  static final class Hook extends SceneComponent implements Copyable<Hook> {
    private Consumer<Node> action;

    Hook(Consumer<Node> action) {
      this.action = action;
    }

    @Override
    public Hook copy(Hook spare) {
      Hook copy = spare != null ? spare : new Hook(action);
      copy.action = action;
      return copy;
    }

    @Override
    protected void attached(Node node) {
      action.accept(node);
    }
  }

  static final class NodeKeeper extends SceneSystem implements Glint.Visitor {
    Node kept;

    @Override
    protected boolean keepsComponents() {
      return false;
    }

    @Override
    public void apply2Glint(Glint glint) {
      kept = glint.node();
    }
  }

  private static final Prefab COMET =
      DROP.at(1, 2).child(Prefab.named("tail").at(0, 1).withCopyOf(new Glint()));

  private final Scene scene = Scene.builder().build();
  private final Drops drops = scene.columns(Drops.class);

  private void replaceAll(int count) {
    replaceAll(DROP, count);
  }

  private void replaceAll(Prefab prefab, int count) {
    for (int row = 0; row < drops.size(); row++) {
      drops.despawn(row);
    }
    prefab.spawn(scene, count);
    scene.sync();
  }

  @Test
  void newRowsComeLastAndDespawnedOnesGoAtTheSyncPoint() {
    Node parent = scene.spawn("rain");
    DROP.spawn(parent, 3);
    Arrays.setAll(drops.serial, row -> row + 10);

    drops.despawn(0);
    drops.despawn(0);
    assertThat(parent.children()).hasSize(3);
    scene.sync();

    assertThat(drops.size()).isEqualTo(2);
    assertThat(drops.serial).startsWith(12, 11);
    assertThat(drops.node(0).path()).isEqualTo("/rain/drop");
    assertThat(drops.findRow(drops.nodeId(1))).isEqualTo(1);
    assertThat(drops.findRow(parent.id())).isEqualTo(-1);
    assertThatThrownBy(() -> DROP.spawn(scene, -1)).hasMessageContaining("-1 of prefab \"drop\"");
  }

  static Stream<Prefab> prefabs() {
    return Stream.of(DROP, COMET);
  }

  @ParameterizedTest
  @MethodSource("prefabs")
  void steadyChurnAllocatesNothing(Prefab prefab) {
    scene.fixedSystems().add(new TransformSystem());
    scene.spawn("player");
    prefab.spawn(scene, 50);
    assertThat(scene.find("nobody")).isNull(); // Makes an index of the names.
    Query1<Drops> all = scene.query(Drops.class);
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = 0;
    for (int round = 0; round < 60; round++) {
      before = round == 10 ? threads.getCurrentThreadAllocatedBytes() : before;
      replaceAll(prefab, 2000);
      scene.tick();
      all.count();
    }
    // One Node for each of the 100,000 spawns would be 6 MB.
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000);
    assertThat(all.count()).isEqualTo(2000);
  }

  static Stream<Function<Scene, Node>> waysToANode() {
    return Stream.of(
        scene -> scene.columns(Drops.class).node(0),
        scene -> scene.roots().get(0),
        scene -> scene.nodeOfEntity(scene.columns(Drops.class).nodeId(0)),
        scene -> scene.query(Drops.class).first(),
        scene -> scene.find("/drop"),
        scene -> {
          scene.find("/absent"); // Makes an index of the names.
          DROP.renamed("late").spawn(scene, 1);
          return scene.find("/late");
        },
        scene -> {
          List<Node> told = new ArrayList<>();
          scene.onAdded(Drops.class, (node, table) -> told.add(node));
          DROP.spawn(scene, 1);
          scene.sync();
          return told.get(told.size() - 1);
        },
        scene -> {
          List<Node> built = new ArrayList<>();
          DROP.then(built::add).with(Drops.class).spawn(scene, 1);
          return built.get(0);
        },
        scene -> {
          NodeKeeper keeper = new NodeKeeper();
          scene.onRemoved(keeper);
          DROP.withCopyOf(new Glint()).spawn(scene, 1);
          scene.sync();
          scene.columns(Drops.class).despawn(50);
          scene.sync();
          return keeper.kept;
        },
        scene -> {
          List<Node> told = new ArrayList<>();
          scene.events().onNodes(String.class, (node, event) -> told.add(node));
          DROP.withCopyOf(new Hook(node -> node.send("here"))).spawn(scene, 1);
          return told.get(0);
        });
  }

  @ParameterizedTest
  @MethodSource("waysToANode")
  void aNodeThatWasHandedOutNeverStandsForAnother(Function<Scene, Node> way) {
    replaceAll(50);
    Node kept = way.apply(scene);

    for (int round = 0; round < 6; round++) {
      replaceAll(50);
      assertThat(kept.isAlive()).isFalse();
    }
  }

  static Stream<Function<Scene, SceneComponent>> waysToAComponent() {
    Keeper keeper = new Keeper();
    return Stream.of(
        scene -> scene.columns(Drops.class).node(0).transform(),
        scene -> scene.find("drop/tail").get(Glint.class),
        scene -> {
          scene.query(Glint.class).forEach(keeper::apply2Glint);
          return keeper.kept;
        },
        scene -> {
          scene.traverse_visit(keeper);
          return keeper.kept;
        },
        scene -> {
          scene.traverse_visit(keeper, scene.columns(Drops.class).node(0));
          return keeper.kept;
        },
        scene -> {
          scene.onRemoved(keeper);
          scene.columns(Drops.class).despawn(0);
          scene.sync();
          return keeper.kept;
        },
        scene -> {
          var glints = scene.world().getMapper(Glint.class);
          COMET.spawn(scene, 1);
          return glints.get(scene.size() - 1);
        });
  }

  @ParameterizedTest
  @MethodSource("waysToAComponent")
  void aComponentThatWasHandedOutNeverStandsForAnother(Function<Scene, SceneComponent> way) {
    replaceAll(COMET, 50);
    SceneComponent kept = way.apply(scene);

    for (int round = 0; round < 6; round++) {
      replaceAll(COMET, 50);
      assertThat(kept.isAttached()).isFalse();
      assertThat(kept.node().isAlive()).isFalse();
      assertThat(kept.node().parent() != null && kept.node().parent().isAlive()).isFalse();
    }
  }

  @Test
  void aChildDespawnedJustBeforeItsParentKeepsThatParent() {
    DROP.renamed("head").child(DROP.renamed("tail")).spawn(scene, 1);
    Node tail = drops.node(1);

    tail.despawn();
    replaceAll(50);
    replaceAll(0);
    replaceAll(100);

    assertThat(tail.path()).isEqualTo("/head/tail");
    assertThat(tail.parent().isAlive()).isFalse();
  }

  @Test
  void aComponentThatACopyAddsToItsNodeIsNotTakenForASpare() {
    List<Glint> added = new ArrayList<>();
    Hook adder =
        new Hook(
            node -> {
              added.add(new Glint());
              node.add(added.get(0));
            });
    DROP.withCopyOf(adder).spawn(scene, 1);

    replaceAll(0);
    replaceAll(COMET, 50);

    assertThat(added.get(0).isAttached()).isFalse();
  }

  @Test
  void aHandleThatACopyAskedForNeverFindsAnotherNode() {
    List<Long> handles = new ArrayList<>();
    Prefab asking = DROP.withCopyOf(new Hook(node -> handles.add(node.handle())));
    asking.spawn(scene, 1);

    replaceAll(0);
    replaceAll(asking, 1);

    assertThat(scene.node(handles.get(0))).isNull();
    assertThat(scene.node(handles.get(1))).isSameAs(drops.node(0));
  }

  @Test
  void reusedComponentsHaveThePrefabsValuesAsTheyWereWhenItWasMade() {
    replaceAll(COMET, 50);
    replaceAll(0);
    Glint glint = new Glint();
    glint.brightness = 7;
    Prefab star = DROP.withCopyOf(glint).at(5, 6);
    glint.brightness = 8;

    star.spawn(scene, 1);

    assertThat(drops.node(0).get(Glint.class).brightness).isEqualTo(7);
    assertThat(drops.node(0).get(Glint.class).node()).isSameAs(drops.node(0));
    assertThat(drops.node(0).transform().worldY()).isEqualTo(6);
    assertThat(drops.node(0).children()).isEmpty();
  }

  @Test
  void aReusedNodeIsNewInEveryWay() {
    replaceAll(50);
    replaceAll(0);

    Node node = scene.spawn("plain");

    assertThat(node.id()).isLessThan(50);
    assertThat(node.components()).isEmpty();
    assertThat(node.path()).isEqualTo("/plain");
    assertThat(node.handle()).isEqualTo(51);
    assertThat(scene.query(Drops.class).count()).isZero();
  }

  @Test
  void aSnapshotBringsBulkNodesBack() {
    replaceAll(50);
    Snapshot snapshot = scene.snapshot();
    replaceAll(40);
    replaceAll(30);
    long hash = scene.hash();

    scene.restore(snapshot);
    assertThat(drops.size()).isEqualTo(50);
    replaceAll(40);
    replaceAll(30);

    assertThat(scene.hash()).isEqualTo(hash);
  }
}
