package dev.bough.core.scene;

import static dev.bough.core.scene.Poses.STRIDE;

import dev.bough.core.internal.Finite;
import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.Rows;
import dev.bough.core.math.Trig;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * A node's position, rotation and scale relative to its parent: metres and radians, y up, turning
 * anticlockwise. Get it from {@link Node#transform()}. It stays on its node, and the node's
 * ancestors have one too.
 *
 * <p>World values are never stale: reading one first recomputes what changed above it. For
 * changed-only systems a Transform has changed when it is set, shown or hidden, or an ancestor has
 * moved.
 */
public final class Transform extends SceneComponent {
  /** A system that visits Transforms. */
  public interface Visitor {
    void apply2Transform(Transform transform);
  }

  private transient @Nullable Poses poses;

  /** Makes the identity pose, for {@link Node#add} or for an Artemis mapper. */
  public Transform() {}

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Transform(this);
    } else {
      super.accept(system);
    }
  }

  /** Returns the x position in the parent's space. */
  public float x() {
    return poses().x(nodeId());
  }

  /** Returns the y position in the parent's space. */
  public float y() {
    return poses().y(nodeId());
  }

  /** Returns the rotation relative to the parent. */
  public float rotation() {
    return poses().rotation[nodeId()];
  }

  /** Returns the scale along this node's own x axis. */
  public float scaleX() {
    return poses().scaleX(nodeId());
  }

  /** Returns the scale along this node's own y axis. */
  public float scaleY() {
    return poses().scaleY(nodeId());
  }

  /** Sets the position in the parent's space. */
  public Transform setPosition(float x, float y) {
    checkPair(x, y, "position");
    poses().setPosition(nodeId(), x, y);
    return this;
  }

  /** Moves by an offset in the parent's space. */
  public Transform translate(float dx, float dy) {
    return setPosition(x() + dx, y() + dy);
  }

  /** Sets the rotation relative to the parent. Past 64 turns it is wrapped, to stay precise. */
  public Transform setRotation(float radians) {
    float bounded =
        Math.abs(radians) <= Trig.BOUND
            ? radians
            : Trig.wrap(Finite.check(radians, "rotation", this));
    poses().setRotation(nodeId(), bounded);
    return this;
  }

  /** Turns by an angle. */
  public Transform rotate(float radians) {
    return setRotation(rotation() + radians);
  }

  /** Sets the scale along both axes. */
  public Transform setScale(float scale) {
    return setScale(scale, scale);
  }

  /** Sets the scale; a negative one mirrors. It undoes any shear left by reparenting. */
  public Transform setScale(float x, float y) {
    checkPair(x, y, "scale");
    poses().setScale(nodeId(), x, y, 0);
    return this;
  }

  /** Returns the x position in the world. */
  public float worldX() {
    return world()[nodeId() * STRIDE + 4];
  }

  /** Returns the y position in the world. */
  public float worldY() {
    return poses().worldY(nodeId());
  }

  /** Writes the position in the world to a vector, and returns that. */
  public Vector2f worldPosition(Vector2f out) {
    return out.set(worldX(), worldY());
  }

  /** Returns the rotation in the world. This node's own scale plays no part. */
  public float worldRotation() {
    return poses().worldRotation(nodeId());
  }

  /** Writes the matrix from this node's space to the world, and returns it. */
  public Matrix3x2f worldMatrix(Matrix3x2f out) {
    float[] m = world();
    int at = nodeId() * STRIDE;
    return out.set(m[at], m[at + 1], m[at + 2], m[at + 3], m[at + 4], m[at + 5]);
  }

  /** Changes a point from this node's space to the world, and returns it. */
  public Vector2f localToWorld(Vector2f point) {
    return worldMatrix(new Matrix3x2f()).transformPosition(point);
  }

  /** Changes a point from the world to this node's space, and returns it. */
  public Vector2f worldToLocal(Vector2f point) {
    return inverseWorldMatrix().transformPosition(point);
  }

  /** Moves to a place in the world, under any parent. */
  public Transform setWorldPosition(float x, float y) {
    checkPair(x, y, "position");
    if (!poses().setWorldPosition(nodeId(), x, y)) {
      throw flattened();
    }
    return this;
  }

  /** Sets the position and the rotation in the world, under any parent. */
  public Transform setWorldPose(float x, float y, float radians) {
    checkPair(x, y, "position");
    if (!poses().setWorldPose(nodeId(), x, y, Finite.check(radians, "rotation", this))) {
      throw flattened();
    }
    return this;
  }

  /** Makes this tick's move a jump: the subtree is drawn at its new place, not on the way there. */
  public Transform snap() {
    poses().snap(nodeId());
    return this;
  }

  @Override
  protected void attached(Node node) {
    if (node.hasTransform()) {
      throw new IllegalArgumentException(
          node + " already has a Transform. Change that one, through node.transform().");
    }
    Poses inScene = node.scene().poses();
    inScene.add(node.id());
    if (poses != null) {
      float[] pose = new float[STRIDE];
      poses.copyOut(0, pose, 0);
      inScene.copyIn(node.id(), pose, 0);
    }
    poses = inScene;
  }

  /** Lets go of the arrays, whose slot is about to be another node's. */
  void release() {
    poses = null;
  }

  void refresh() {
    poses().refresh(nodeId());
  }

  /** Takes the pose of a matrix, shear included. A mirrored x axis stays mirrored. */
  void setLocalMatrix(Matrix3x2f m) {
    float sign = scaleX() < 0 ? -1 : 1;
    float angle = Trig.atan2(sign * m.m01, sign * m.m00);
    float cos = Trig.cos(angle);
    float sin = Trig.sin(angle);
    poses()
        .setScale(
            nodeId(),
            cos * m.m00 + sin * m.m01,
            cos * m.m11 - sin * m.m10,
            cos * m.m10 + sin * m.m11);
    setPosition(m.m20, m.m21).setRotation(angle);
  }

  Matrix3x2f inverseWorldMatrix() {
    Matrix3x2f inverse = worldMatrix(new Matrix3x2f()).invert();
    if (!inverse.isFinite()) {
      throw flattened();
    }
    return inverse;
  }

  private float[] world() {
    Poses all = poses();
    all.refresh(nodeId());
    return all.world();
  }

  private void checkPair(float x, float y, String what) {
    if (!Float.isFinite(x + y)) {
      Finite.check(x, what, this);
      Finite.check(y, what, this);
    }
  }

  private Poses poses() {
    return poses != null ? poses : posesOfItsOwn();
  }

  /** Gives a Transform that is on no node yet somewhere to keep its values. */
  private Poses posesOfItsOwn() {
    if (wasEverAttached()) {
      if (!node().isAlive()) {
        throw node().despawned("use the Transform of");
      }
      if (node().transform() != this) { // A restore took it away, and this brings it back.
        throw new IllegalStateException(
            "This Transform is from before a restore. Ask " + node() + " for its own.");
      }
      return poses();
    }
    Hierarchy alone = new Hierarchy();
    alone.add(0, Hierarchy.NONE);
    Poses own = new Poses(alone, new Rows(1));
    own.add(0);
    poses = own;
    return own;
  }

  private IllegalStateException flattened() {
    return new IllegalStateException(
        "Cannot map the world into the space of " + this + ": a scale at or above it is zero.");
  }
}
