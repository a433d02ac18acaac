package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.scene.Orchard.Apple;
import dev.bough.core.scene.Orchard.Branch;
import dev.bough.core.scene.Orchard.ChangedSolids;
import dev.bough.core.scene.Orchard.Orange;
import dev.bough.core.scene.Orchard.Rotten;
import dev.bough.core.scene.Orchard.Solid;
import dev.bough.core.scene.Orchard.Solids;
import dev.bough.core.scene.Orchard.Weight;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Makes the same random edits to a scene and to a naive tree, some of them during walks. */
class RandomEditsTest {
  /** A node of the naive tree, which recomputes everything from scratch. */
  private static final class Twin {
    final Node node;
    final List<Twin> children = new ArrayList<>();
    final Map<Class<?>, Component> parts = new LinkedHashMap<>();
    Twin parent;
    Matrix3x2d local = new Matrix3x2d();
    boolean visible = true;

    Twin(Node node) {
      this.node = node;
    }

    Matrix3x2d world() {
      return parent == null ? new Matrix3x2d(local) : parent.world().mul(local);
    }

    boolean shown() {
      return visible && (parent == null || parent.shown());
    }

    List<Twin> subtree() {
      List<Twin> all = new ArrayList<>(List.of(this));
      children.forEach(child -> all.addAll(child.subtree()));
      return all;
    }

    List<Solid> solids() {
      return parts.values().stream()
          .filter(Solid.class::isInstance)
          .map(Solid.class::cast)
          .toList();
    }
  }

  private static final List<Supplier<Component>> KINDS =
      List.of(Apple::new, Orange::new, Branch::new, Weight::new, Rotten::new);

  private final Scene scene = Scene.builder().build();
  private final Twin top = new Twin(null);
  private final Solids editor = new Solids();
  private final Solids changes = new ChangedSolids();
  private final Set<Component> announced = new HashSet<>();
  private final Set<Solid> touched = new HashSet<>();
  private SeededRandom random;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void theSceneAgreesWithANaiveTree(long seed) {
    random = new SeededRandom(seed);
    if (seed % 2 == 0) {
      scene.fixedSystems().add(new TransformSystem());
    }
    if (seed > 4) {
      KINDS.forEach(kind -> scene.world().getMapper(kind.get().getClass()));
    }
    scene.onAdded(Solid.class, (node, solid) -> assertThat(announced.add(solid)).isTrue());
    scene.onRemoved(Solid.class, (node, solid) -> assertThat(announced.remove(solid)).isTrue());
    editor.action = solid -> edit(random.chance(0.05f) ? 2 : 0);

    for (int round = 0; round < 120; round++) {
      edit(random.nextInt(round % 10 == 0 ? 120 : 12));
      walkWhileEditing();
      if (random.nextBoolean()) {
        scene.tick();
      }
      compare();
    }
    assertThat(scene.size()).isGreaterThan(50);
  }

  private List<Twin> twins() {
    List<Twin> all = top.subtree();
    return all.subList(1, all.size());
  }

  private List<Solid> allSolids() {
    return twins().stream().flatMap(twin -> twin.solids().stream()).toList();
  }

  private void edit(int count) {
    for (int i = 0; i < count; i++) {
      Twin twin = random.pick(top.subtree());
      int kind = twin.node == null ? 0 : random.nextInt(20);
      switch (kind) {
        case 0, 1, 2, 3, 4 -> spawn(random.chance(0.3f) ? top : twin);
        case 5 -> despawn(twin);
        case 6, 7, 8, 9 -> add(twin);
        case 10, 11 -> {
          Class<?> type = random.pick(KINDS).get().getClass();
          assertThat(twin.node.remove(type)).isEqualTo(twin.parts.remove(type) != null);
        }
        case 12, 13 -> reparent(twin, random.pick(top.subtree()), kind == 13);
        case 14, 15 -> pose(twin);
        case 16 -> {
          twin.visible = !twin.visible;
          twin.node.setVisible(twin.visible);
        }
        case 17 -> {
          twin.solids().forEach(Solid::touch);
          touched.addAll(twin.solids());
        }
        default -> comparePose(twin);
      }
    }
  }

  private void spawn(Twin parent) {
    Twin twin = new Twin(parent.node == null ? scene.spawn("n") : parent.node.spawn("n"));
    twin.parent = parent;
    parent.children.add(twin);
    add(twin);
  }

  private void despawn(Twin twin) {
    if (twin.subtree().size() < 12) {
      twin.node.despawn();
      twin.parent.children.remove(twin);
      assertThat(twin.subtree()).noneMatch(gone -> gone.node.isAlive());
    }
  }

  private void add(Twin twin) {
    Component part = random.pick(KINDS).get();
    twin.node.add(part);
    twin.parts.remove(part.getClass());
    twin.parts.put(part.getClass(), part);
    if (part instanceof Solid solid) {
      touched.add(solid);
    }
  }

  private void reparent(Twin twin, Twin parent, boolean keepWorld) {
    if (twin.subtree().contains(parent)) {
      assertThatThrownBy(() -> twin.node.setParent(parent.node)).hasMessageContaining("ancestor");
      return;
    }
    if (keepWorld) {
      twin.node.setParentKeepingWorld(parent.node);
      twin.local = parent.world().invert().mul(twin.world());
    } else {
      twin.node.setParent(parent.node);
    }
    twin.parent.children.remove(twin);
    parent.children.add(twin);
    twin.parent = parent;
  }

  private void pose(Twin twin) {
    float x = random.nextFloat(-3, 3);
    float y = random.nextFloat(-3, 3);
    float angle = random.nextFloat(-7, 7);
    float scaleX = random.nextFloat(0.8f, 1.2f) * (random.chance(0.2f) ? -1 : 1);
    float scaleY = random.nextFloat(0.8f, 1.2f);
    twin.node.transform().setPosition(x, y).setRotation(angle).setScale(scaleX, scaleY);
    twin.local = new Matrix3x2d().translate(x, y).rotate(angle).scale(scaleX, scaleY);
  }

  private void walkWhileEditing() {
    List<Solid> before = allSolids();
    scene.traverse_visit(editor);
    Set<Solid> survivors = new HashSet<>(before);
    survivors.retainAll(new HashSet<>(allSolids()));
    assertThat(editor.visited).doesNotHaveDuplicates();
    assertThat(new HashSet<>(editor.visited).containsAll(survivors)).isTrue();
    assertThat(new HashSet<>(before).containsAll(editor.visited)).isTrue();
    editor.visited.clear();
  }

  private void compare() {
    Solids all = new Solids();
    scene.traverse_visit(all);
    Set<Solid> expected = new HashSet<>(allSolids());
    assertThat(all.visited).hasSameSizeAs(expected);
    assertThat(new HashSet<>(all.visited)).isEqualTo(expected).isEqualTo(announced);
    assertThat(all.visited.stream().map(solid -> solid.node().order()).toList()).isSorted();

    scene.traverse_visit(changes);
    touched.retainAll(expected);
    assertThat(new HashSet<>(changes.visited).containsAll(touched)).isTrue();
    changes.visited.clear();
    touched.clear();

    for (Twin root : top.children) {
      all.visited.clear();
      scene.traverse_visit(all, root.node);
      assertThat(all.visited)
          .isEqualTo(root.subtree().stream().flatMap(twin -> twin.solids().stream()).toList());
    }
    assertThat(new HashSet<>(scene.query(Weight.class).without(Rotten.class).nodes()))
        .isEqualTo(
            Set.copyOf(
                twins().stream()
                    .filter(
                        t ->
                            t.parts.containsKey(Weight.class) && !t.parts.containsKey(Rotten.class))
                    .map(twin -> twin.node)
                    .toList()));
    assertThat(scene.size()).isEqualTo(twins().size());
    assertThat(scene.roots()).isEqualTo(top.children.stream().map(twin -> twin.node).toList());
    twins().forEach(this::compareNode);
  }

  private void compareNode(Twin twin) {
    Node parent = twin.parent.node;
    assertThat(twin.node.parent()).isSameAs(parent);
    assertThat(parent == null || parent.order() < twin.node.order()).isTrue();
    assertThat(twin.node.isShown()).isEqualTo(twin.shown());
    if (twin.node.has(Transform.class)) {
      comparePose(twin);
    }
  }

  private void comparePose(Twin twin) {
    Matrix3x2f m = twin.node.transform().worldMatrix(new Matrix3x2f());
    Matrix3x2d actual = new Matrix3x2d(m.m00, m.m01, m.m10, m.m11, m.m20, m.m21);
    assertThat(actual.equals(twin.world(), 1e-3)).as("pose of %s", twin.node).isTrue();
  }
}
