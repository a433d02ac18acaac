package dev.bough.benchmarks.tree;

import dev.bough.benchmarks.harness.Advance;
import dev.bough.benchmarks.harness.Pass;
import dev.bough.benchmarks.harness.Side;
import dev.bough.core.scene.Columns;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Poses;
import dev.bough.core.scene.Query2;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;
import dev.bough.core.scene.TransformSystem;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Bough's nodes, Transforms and TransformSystem. */
final class BoughHierarchy implements Hierarchy {
  static final class Spins extends Columns {
    float[] angle = {};
    float[] radiansPerSecond = {};
  }

  private final Scene scene = Scene.builder().build();
  private final Node[] nodes;
  private final Pass pass;

  BoughHierarchy(int size, Pass pass) {
    this.pass = pass;
    nodes = new Node[size];
    scene.fixedSystems().add(SceneSystem.of("Turning", turning())).add(new TransformSystem());
  }

  private Consumer<Scene> turning() {
    Query2<Transform, Spin> spinning = scene.query(Transform.class, Spin.class);
    return switch (pass) {
      case QUERY -> unused -> spinning.forEach(BoughHierarchy::turn);
      case PARALLEL_QUERY -> unused -> spinning.forEachInParallel(BoughHierarchy::turn);
      case COLUMNS -> unused -> turnAll(scene.columns(Spins.class));
    };
  }

  private static void turnAll(Spins spins) {
    Advance.by(spins.radiansPerSecond, spins.angle, spins.size());
    spins.writeRotations(spins.angle);
  }

  private static void turn(Transform transform, Spin spin) {
    transform.rotate(spin.radiansPerSecond * Side.DT);
  }

  @Override
  public void add(int node, int parent, float x, float y, float angle, @Nullable Spin spin) {
    nodes[node] = parent == NONE ? scene.spawn() : nodes[parent].spawn();
    nodes[node].transform().setPosition(x, y).setRotation(angle);
    if (spin != null && pass == Pass.COLUMNS) {
      Spins spins = scene.columns(Spins.class);
      int row = spins.addTo(nodes[node]);
      spins.angle[row] = angle;
      spins.radiansPerSecond[row] = spin.radiansPerSecond;
    } else if (spin != null) {
      nodes[node].add(spin);
    }
  }

  @Override
  public void update() {
    scene.tick();
  }

  // Transform would recompute a stale matrix when asked. The raw array shows that the timed tick
  // left no work undone.
  @Override
  public Vector2f tip(int node, Vector2f out) {
    float[] world = scene.poses().world();
    int at = nodes[node].id() * Poses.STRIDE;
    return out.set(world[at] + world[at + 4], world[at + 1] + world[at + 5]);
  }
}
