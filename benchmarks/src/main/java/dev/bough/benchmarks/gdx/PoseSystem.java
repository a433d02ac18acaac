package dev.bough.benchmarks.gdx;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;

/**
 * Recomputes the world transform of each pose that is dirty or whose parent's has just changed.
 * Artemis goes through entities by id, which puts parents first with no sorting or recursion.
 */
@SuppressWarnings("NullAway.Init") // Artemis injects the mapper.
public final class PoseSystem extends BaseEntitySystem {
  ComponentMapper<Pose> poses;
  private int pass;

  public PoseSystem() {
    super(Aspect.all(Pose.class));
  }

  @Override
  protected void begin() {
    pass++;
  }

  // A loop of its own, since the one in IteratingSystem is shared by too many systems to inline.
  @Override
  protected void processSystem() {
    IntBag entities = getEntityIds();
    int[] ids = entities.getData();
    for (int i = 0, count = entities.size(); i < count; i++) {
      process(ids[i]);
    }
  }

  private void process(int entity) {
    Pose pose = poses.get(entity);
    Pose parent = pose.parent;
    if (pose.dirty || (parent != null && parent.recomputedInPass == pass)) {
      pose.world.setToTrnRotRadScl(pose.x, pose.y, pose.rotation, pose.scaleX, pose.scaleY);
      if (parent != null) {
        pose.world.preMul(parent.world);
      }
      pose.dirty = false;
      pose.recomputedInPass = pass;
    }
  }
}
