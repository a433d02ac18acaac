package dev.bough.core.scene;

import static dev.bough.core.internal.Hierarchy.NONE;

import com.artemis.utils.IntBag;
import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.Rows;
import dev.bough.core.math.Trig;
import java.util.Arrays;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * The arrays behind a scene's {@link Transform}s, by node id, for systems such as physics and
 * rendering that handle very many. Nothing is checked here: an id must be that of a living node
 * with a Transform, and numbers must be finite. Games use Transform.
 */
public final class Poses {
  /** The floats in a matrix: m00, m01, m10, m11, x, y, in JOML's order. */
  public static final int STRIDE = 6;

  // A local pose, which makes the matrix T(x, y) R(rotation) [scaleX shear; 0 scaleY].
  static final int X = 0;
  static final int Y = 1;
  static final int ROTATION = 2;
  static final int SCALE_X = 3;
  static final int SCALE_Y = 4;
  static final int SHEAR = 5;

  private static final byte STALE = 1;
  private static final byte JUMPED = 2;

  /** No stale node has children, so a node's own flag tells all. */
  private static final int LEAVES_ONLY = 0;

  /** An ancestor of any node may be stale. */
  private static final int UNSURE = 1;

  /** The same, except for nodes whose ancestors were checked in this epoch. */
  private static final int PARTLY_CHECKED = 2;

  private final Hierarchy hierarchy;
  private final Rows transforms;
  private final IntBag path = new IntBag(1);
  float[] local = {};
  private float[] world = {};
  private byte[] flags = {};
  private int[] checkedIn = {};
  private int staleness = LEAVES_ONLY;
  private int epoch;
  private @Nullable PoseHistory history;
  private int tick;
  private byte flagsOfAnEdit = STALE | JUMPED;

  Poses(Hierarchy hierarchy, Rows transforms) {
    this.hierarchy = hierarchy;
    this.transforms = transforms;
  }

  /**
   * Returns the world matrices, that of a node at {@code id * STRIDE}. Call {@link #refresh} before
   * reading one. Do not write to the array or keep it: it is replaced when the scene grows.
   */
  public float[] world() {
    return world;
  }

  /** Brings a node's world matrix up to date. After a TransformSystem this is two comparisons. */
  public void refresh(int id) {
    if (staleness != LEAVES_ONLY && hierarchy.parent(id) != NONE) {
      refreshAncestors(id);
    }
    refreshUnderFreshParent(id);
  }

  /** Returns whether a node and all its ancestors are visible. */
  public boolean isShown(int id) {
    return hierarchy.isShown(id);
  }

  /** Returns a node's rotation in the world, in radians. Its own scale plays no part. */
  public float worldRotation(int id) {
    float angle = local[id * STRIDE + ROTATION];
    int parent = hierarchy.parent(id);
    if (parent == NONE) {
      return angle;
    }
    refresh(parent);
    int p = parent * STRIDE;
    return turned(angle, world[p], world[p + 1], world[p + 2], world[p + 3]);
  }

  /** Moves a node to a place in the world, and returns false if its parent has a zero scale. */
  public boolean setWorldPosition(int id, float x, float y) {
    int at = id * STRIDE;
    int parent = hierarchy.parent(id);
    if (parent == NONE) {
      local[at + X] = x;
      local[at + Y] = y;
    } else {
      refresh(parent);
      int p = parent * STRIDE;
      float inverse = 1 / (world[p] * world[p + 3] - world[p + 1] * world[p + 2]);
      if (!Float.isFinite(inverse)) {
        return false;
      }
      float dx = x - world[p + 4];
      float dy = y - world[p + 5];
      local[at + X] = (world[p + 3] * dx - world[p + 2] * dy) * inverse;
      local[at + Y] = (world[p] * dy - world[p + 1] * dx) * inverse;
    }
    changed(id);
    return true;
  }

  /** As {@link #setWorldPosition}, and also sets {@link #worldRotation}. */
  public boolean setWorldPose(int id, float x, float y, float angle) {
    if (!setWorldPosition(id, x, y)) {
      return false;
    }
    int parent = hierarchy.parent(id);
    float localAngle = angle;
    if (parent != NONE) {
      int p = parent * STRIDE;
      float sign = Math.signum(world[p] * world[p + 3] - world[p + 1] * world[p + 2]);
      localAngle =
          turned(
              angle,
              sign * world[p + 3],
              -sign * world[p + 1],
              -sign * world[p + 2],
              sign * world[p]);
    }
    local[id * STRIDE + ROTATION] = localAngle;
    return true;
  }

  /** Starts to keep each node's pose from before the last tick, which {@link #drawn} needs. */
  public void keepPrevious() {
    if (history == null) {
      history = new PoseHistory(flags.length, tick);
    }
  }

  /** Returns whether a refreshed node moved in the last tick, so its drawn pose varies by frame. */
  public boolean isMoving(int id) {
    return history != null && history.isMoving(id, tick);
  }

  /**
   * Writes the world matrix to draw a node with. A node that was spawned, {@linkplain
   * Transform#snap() snapped} or set outside a tick is drawn where it is.
   *
   * @param alpha from 0 for the pose before the last tick to 1 for the pose after it
   */
  public void drawn(int id, float alpha, float[] matrix) {
    refresh(id);
    int at = id * STRIDE;
    if (history != null && history.isMoving(id, tick)) {
      history.blend(at, world, alpha, matrix);
    } else {
      for (int i = 0; i < STRIDE; i++) {
        matrix[i] = world[at + i];
      }
    }
  }

  void beginTick(int newTick) {
    tick = newTick;
    flagsOfAnEdit = STALE;
  }

  void endTick() {
    flagsOfAnEdit = STALE | JUMPED;
  }

  /** Gives a node the identity pose. Its ancestors have poses already. */
  void add(int id) {
    if (id >= flags.length) {
      grow(Hierarchy.capacityFor(id));
    }
    int at = id * STRIDE;
    Arrays.fill(local, at, at + STRIDE, 0);
    local[at + SCALE_X] = 1;
    local[at + SCALE_Y] = 1;
    flags[id] = STALE | JUMPED;
    checkedIn[id] = epoch - 1;
    int parent = hierarchy.parent(id);
    if (hierarchy.firstChild(id) != NONE || (parent != NONE && flags[parent] != 0)) {
      staleness = UNSURE;
    }
  }

  void changed(int id) {
    flags[id] |= flagsOfAnEdit;
    if (hierarchy.firstChild(id) != NONE) {
      staleness = UNSURE;
    }
    transforms.markChanged(id);
  }

  void snap(int id) {
    flags[id] |= JUMPED;
    changed(id);
  }

  void visibilityChanged(int id) {
    transforms.markChanged(id);
  }

  /** Notes a new parent, and takes the new local matrix if the node is to stay where it was. */
  void reparented(int id, @Nullable Matrix3x2f m) {
    staleness = UNSURE;
    if (m == null) {
      snap(id);
      return;
    }
    int at = id * STRIDE;
    float sign = local[at + SCALE_X] < 0 ? -1 : 1;
    float angle = Trig.atan2(sign * m.m01, sign * m.m00);
    float cos = Trig.cos(angle);
    float sin = Trig.sin(angle);
    local[at + X] = m.m20;
    local[at + Y] = m.m21;
    local[at + ROTATION] = angle;
    local[at + SCALE_X] = cos * m.m00 + sin * m.m01;
    local[at + SHEAR] = cos * m.m10 + sin * m.m11;
    local[at + SCALE_Y] = cos * m.m11 - sin * m.m10;
    changed(id);
  }

  /** Notes that a pass over all changed Transforms has left none stale. */
  void allFresh() {
    staleness = LEAVES_ONLY;
  }

  void refreshUnderFreshParent(int id) {
    if (flags[id] != 0) {
      recompute(id);
    }
  }

  private void refreshAncestors(int id) {
    if (staleness == UNSURE) {
      staleness = PARTLY_CHECKED;
      epoch++;
    }
    path.setSize(0);
    for (int at = hierarchy.parent(id); at != NONE; at = hierarchy.parent(at)) {
      if (checkedIn[at] == epoch) {
        break;
      }
      path.add(at);
    }
    for (int i = path.size() - 1; i >= 0; i--) {
      refreshUnderFreshParent(path.get(i));
      checkedIn[path.get(i)] = epoch;
    }
  }

  private void recompute(int id) {
    float[] local = this.local;
    float[] world = this.world;
    int at = id * STRIDE;
    int parent = hierarchy.parent(id);
    if (history != null) {
      history.beforeMove(id, parent, (flags[id] & JUMPED) != 0, tick, world);
    }
    flags[id] = 0;
    float cos = Trig.cos(local[at + ROTATION]);
    float sin = Trig.sin(local[at + ROTATION]);
    float m00 = cos * local[at + SCALE_X];
    float m01 = sin * local[at + SCALE_X];
    float m10 = cos * local[at + SHEAR] - sin * local[at + SCALE_Y];
    float m11 = sin * local[at + SHEAR] + cos * local[at + SCALE_Y];
    float x = local[at + X];
    float y = local[at + Y];
    if (parent == NONE) {
      store(world, at, m00, m01, m10, m11, x, y);
    } else {
      int p = parent * STRIDE;
      float p00 = world[p];
      float p01 = world[p + 1];
      float p10 = world[p + 2];
      float p11 = world[p + 3];
      store(
          world,
          at,
          p00 * m00 + p10 * m01,
          p01 * m00 + p11 * m01,
          p00 * m10 + p10 * m11,
          p01 * m10 + p11 * m11,
          p00 * x + p10 * y + world[p + 4],
          p01 * x + p11 * y + world[p + 5]);
    }
    if (hierarchy.firstChild(id) != NONE) {
      markChildren(id);
    }
  }

  private void markChildren(int id) {
    for (int child = hierarchy.firstChild(id);
        child != NONE;
        child = hierarchy.nextSibling(child)) {
      if (child < flags.length && flags[child] == 0) {
        flags[child] = STALE;
        transforms.markChanged(child);
      }
    }
  }

  private static void store(
      float[] to, int at, float m00, float m01, float m10, float m11, float x, float y) {
    to[at] = m00;
    to[at + 1] = m01;
    to[at + 2] = m10;
    to[at + 3] = m11;
    to[at + 4] = x;
    to[at + 5] = y;
  }

  /** Returns the direction into which a matrix turns a direction. */
  private static float turned(float angle, float m00, float m01, float m10, float m11) {
    if (m01 == 0 && m10 == 0 && m00 == m11 && m00 > 0) {
      return angle;
    }
    float cos = Trig.cos(angle);
    float sin = Trig.sin(angle);
    return Trig.atan2(m01 * cos + m11 * sin, m00 * cos + m10 * sin);
  }

  private void grow(int capacity) {
    local = Arrays.copyOf(local, capacity * STRIDE);
    world = Arrays.copyOf(world, capacity * STRIDE);
    flags = Arrays.copyOf(flags, capacity);
    checkedIn = Arrays.copyOf(checkedIn, capacity);
    if (history != null) {
      history.grow(capacity);
    }
  }
}
