package dev.bough.benchmarks.gdx;

import com.artemis.Component;
import com.badlogic.gdx.math.Affine2;
import org.jspecify.annotations.Nullable;

/** A place in a hierarchy, as an Artemis user would write it. */
public final class Pose extends Component {
  /** The world transform, as of the last pass of {@link PoseSystem}. */
  public final Affine2 world = new Affine2();

  final @Nullable Pose parent;
  float x;
  float y;
  float rotation;
  float scaleX = 1;
  float scaleY = 1;
  boolean dirty = true;
  int recomputedInPass;

  /** Artemis requires this constructor. */
  public Pose() {
    this(null, 0, 0, 0);
  }

  /** Takes the parent, whose entity must have the lower id, and the pose relative to it. */
  public Pose(@Nullable Pose parent, float x, float y, float rotation) {
    this.parent = parent;
    this.x = x;
    this.y = y;
    this.rotation = rotation;
  }

  /** Returns the angle relative to the parent, in radians. */
  public float rotation() {
    return rotation;
  }

  /** Sets the angle relative to the parent, in radians. */
  public void setRotation(float radians) {
    rotation = radians;
    dirty = true;
  }
}
