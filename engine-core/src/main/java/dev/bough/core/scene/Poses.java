package dev.bough.core.scene;

import com.artemis.utils.IntBag;
import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.Rows;
import dev.bough.core.math.Trig;
import org.jspecify.annotations.Nullable;

/**
 * The arrays behind a scene's {@link Transform}s, by node id, for systems such as physics and
 * rendering that handle very many. Nothing is checked here: an id must be that of a living node
 * with a Transform, and numbers must be finite. Games use Transform.
 */
public final class Poses extends LocalPoses {
  /** The floats in a matrix: m00, m01, m10, m11, x, y, in JOML's order. */
  public static final int STRIDE = 6;

  private final IntBag path = new IntBag(1);
  private @Nullable PoseSweep sweep;
  @Nullable PoseHistory history;

  Poses(Hierarchy hierarchy, Rows transforms) {
    super(hierarchy, transforms);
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
    spread();
    if ((flags[id] & STALE) != 0) {
      recompute(id, parentOf(id), Trig.cos(rotation[id]), Trig.sin(rotation[id]));
    }
  }

  /**
   * Brings every world matrix up to date, at a cost that follows how many changed. Until the next
   * edit, any thread may then read them.
   */
  public void refreshAll() {
    if (isMuchChanged()) {
      sweep().all();
    } else if (staleCount > 0) {
      sweep().listed();
    }
  }

  /** Returns whether a node and all its ancestors are visible. */
  public boolean isShown(int id) {
    return hierarchy.isShown(id);
  }

  /**
   * Returns those of some of the 64 nodes from a first id on that are not {@link #isShown}.
   *
   * @hidden
   */
  public long hiddenAmong(int firstId, long ids) {
    return hierarchy.hiddenAmong(firstId, ids);
  }

  /** Returns a node's y position in the world. */
  public float worldY(int id) {
    refresh(id);
    return world[id * STRIDE + 5];
  }

  /** Returns a node's rotation in the world, in radians. Its own scale plays no part. */
  public float worldRotation(int id) {
    float own = held ? heldRotations.get(id, rotation) : rotation[id];
    int parent = parentOf(id);
    if (parent == NO_PARENT) {
      return own;
    }
    refresh(parent);
    int p = parent * STRIDE;
    return turned(own, world[p], world[p + 1], world[p + 2], world[p + 3]);
  }

  /** Moves a node to a place in the world, and returns false if its parent has a zero scale. */
  public boolean setWorldPosition(int id, float x, float y) {
    int parent = parentOf(id);
    if (parent == NO_PARENT) {
      setPosition(id, x, y);
    } else {
      refresh(parent);
      int p = parent * STRIDE;
      float inverse = 1 / determinant(p);
      if (!Float.isFinite(inverse)) {
        return false;
      }
      float dx = x - world[p + 4];
      float dy = y - world[p + 5];
      setPosition(
          id,
          (world[p + 3] * dx - world[p + 2] * dy) * inverse,
          (world[p] * dy - world[p + 1] * dx) * inverse);
    }
    return true;
  }

  /** As {@link #setWorldPosition}, and also sets {@link #worldRotation}. */
  public boolean setWorldPose(int id, float x, float y, float angle) {
    if (!setWorldPosition(id, x, y)) {
      return false;
    }
    int parent = parentOf(id);
    float localAngle = angle;
    if (parent != NO_PARENT) {
      int p = parent * STRIDE;
      float s = Math.signum(determinant(p));
      localAngle =
          turned(angle, s * world[p + 3], -s * world[p + 1], -s * world[p + 2], s * world[p]);
    }
    setRotation(id, Trig.bounded(localAngle));
    return true;
  }

  /** Starts to note which nodes a view has to look at again. At first that is all of them. */
  public PoseWatch watch() {
    return addWatch();
  }

  /** Starts to keep each node's pose from before the last tick, which {@link #drawn} needs. */
  public void keepPrevious() {
    if (history == null) {
      history = new PoseHistory(this);
    }
  }

  /** Returns whether a refreshed node moved in the last tick, so its drawn pose varies by frame. */
  public boolean isMoving(int id) {
    return history != null && (history.movingAround(id) & 1L << id) != 0;
  }

  /**
   * Refreshes some of the 64 nodes from a first id on, and returns those that are {@linkplain
   * #isMoving moving}. Those are drawn between {@link #previous} and {@link #world}.
   *
   * @hidden
   */
  public long refreshAmong(int firstId, long ids) {
    spread();
    for (long rest = staleCount > 0 ? ids : 0; rest != 0; rest &= rest - 1) {
      refresh(firstId + Long.numberOfTrailingZeros(rest));
    }
    return history == null ? 0 : history.movingAround(firstId) & ids;
  }

  /** Returns the world matrices that moving nodes had before the last tick, like {@link #world}. */
  public float[] previous() {
    return history == null ? world : history.previous;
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
    if (history != null && isMoving(id)) {
      history.blend(at, alpha, matrix);
    } else {
      copy(world, at, matrix, 0);
    }
  }

  PoseSweep sweep() {
    if (sweep == null) {
      sweep = new PoseSweep(this);
    }
    return sweep;
  }

  void beginTick() {
    if (history != null) {
      refreshAll(); // Or else a move of the last tick would be drawn as part of this one's.
      history.beginTick();
    }
    setTicking(true);
  }

  @Override
  void reach(int id) {
    super.reach(id);
    if (history != null) {
      history.reach(id);
    }
  }

  static void copy(float[] from, int at, float[] to, int toAt) {
    store(to, toAt, from[at], from[at + 1], from[at + 2], from[at + 3], from[at + 4], from[at + 5]);
  }

  static void store(
      float[] to, int at, float m00, float m01, float m10, float m11, float x, float y) {
    to[at + 5] = y;
    to[at] = m00;
    to[at + 1] = m01;
    to[at + 2] = m10;
    to[at + 3] = m11;
    to[at + 4] = x;
  }

  private void refreshAncestors(int lowest) {
    path.setSize(0);
    for (int at = lowest; at != NO_PARENT && (flags[at] & STALE) != 0; at = parentOf(at)) {
      path.add(at);
    }
    for (int i = path.size() - 1; i >= 0; i--) {
      refresh(path.get(i));
    }
  }

  void recompute(int id, int parent, float cos, float sin) {
    if (parent != NO_PARENT && (flags[parent] & STALE) != 0) {
      refreshAncestors(parent);
    }
    int own = flags[id];
    flags[id] = (byte) (own & LASTING);
    move(id, parent, own, cos, sin);
  }

  /** Gives a node with these flags a new matrix, keeping the one before if a view needs it. */
  void move(int id, int parent, int own, float cos, float sin) {
    if (history != null) {
      long jump = (own & JUMPED) == 0 ? 0 : 1L << id;
      history.beforeMoves(id >>> 6, 1L << id, jump, (own & HAD_CHILDREN) != 0);
    }
    compose(id, parent, own, cos, sin);
  }

  void compose(int id, int parent, int own, float cos, float sin) {
    float m00 = cos;
    float m01 = sin;
    float m10 = -sin;
    float m11 = cos;
    if ((own & SCALED) != 0) {
      int at = id * WIDTH;
      m10 = cos * shapes[at + 2] - sin * shapes[at + 1];
      m11 = sin * shapes[at + 2] + cos * shapes[at + 1];
      m00 *= shapes[at];
      m01 *= shapes[at];
    }
    place(id * STRIDE, parent, m00, m01, m10, m11, x(id), y(id));
  }

  // One way out, with no call on a rare branch: that lets the JIT keep the arrays in registers.
  private void place(
      int at, int parent, float m00, float m01, float m10, float m11, float x, float y) {
    float[] w = world;
    if (parent != NO_PARENT) {
      int p = parent * STRIDE;
      float py = w[p + 5];
      float p00 = w[p];
      float p01 = w[p + 1];
      float p10 = w[p + 2];
      float p11 = w[p + 3];
      float first = p00 * m00 + p10 * m01;
      m01 = p01 * m00 + p11 * m01;
      m00 = first;
      first = p00 * m10 + p10 * m11;
      m11 = p01 * m10 + p11 * m11;
      m10 = first;
      first = p00 * x + p10 * y + w[p + 4];
      y = p01 * x + p11 * y + py;
      x = first;
    }
    store(w, at, m00, m01, m10, m11, x, y);
  }

  private float determinant(int at) {
    return world[at] * world[at + 3] - world[at + 1] * world[at + 2];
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
}
