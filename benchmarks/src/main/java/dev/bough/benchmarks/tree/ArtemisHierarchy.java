package dev.bough.benchmarks.tree;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntityEdit;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.badlogic.gdx.math.Affine2;
import dev.bough.benchmarks.gdx.Pose;
import dev.bough.benchmarks.gdx.PoseSystem;
import dev.bough.benchmarks.harness.Side;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Artemis with libGDX's Affine2 and dirty flags. */
final class ArtemisHierarchy implements Hierarchy {
  @SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
  private static final class Turning extends IteratingSystem {
    ComponentMapper<Pose> poses;
    ComponentMapper<Spin> spins;

    Turning() {
      super(Aspect.all(Pose.class, Spin.class));
    }

    @Override
    protected void process(int entity) {
      Pose pose = poses.get(entity);
      pose.setRotation(pose.rotation() + spins.get(entity).radiansPerSecond * Side.DT);
    }
  }

  private final World world;
  private final Pose[] poses;

  ArtemisHierarchy(int size) {
    poses = new Pose[size];
    world =
        new World(
            new WorldConfiguration()
                .expectedEntityCount(size)
                .setSystem(new Turning())
                .setSystem(new PoseSystem()));
  }

  @Override
  public void add(int node, int parent, float x, float y, float angle, @Nullable Spin spin) {
    poses[node] = new Pose(parent == NONE ? null : poses[parent], x, y, angle);
    EntityEdit entity = world.edit(world.create()).add(poses[node]);
    if (spin != null) {
      entity.add(spin);
    }
  }

  @Override
  public void update() {
    world.process();
  }

  @Override
  public Vector2f tip(int node, Vector2f out) {
    Affine2 matrix = poses[node].world;
    return out.set(matrix.m00 + matrix.m02, matrix.m10 + matrix.m12);
  }
}
