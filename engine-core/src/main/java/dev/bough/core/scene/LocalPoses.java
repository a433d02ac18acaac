package dev.bough.core.scene;

import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.Rows;
import dev.bough.core.math.Trig;

/**
 * Reads and sets poses relative to the parent. One stands for the matrix T(x, y) R(rotation)
 * [scaleX shear; 0 scaleY].
 */
abstract sealed class LocalPoses extends PoseChanges permits Poses {
  /** As bits this is a float, which -1 is not. */
  static final int NO_PARENT = Integer.MIN_VALUE;

  /** The floats in a row of places, and in one of shapes. */
  static final int WIDTH = 3;

  LocalPoses(Hierarchy hierarchy, Rows transforms) {
    super(hierarchy, transforms);
  }

  final float x(int id) {
    return places[id * WIDTH];
  }

  final float y(int id) {
    return places[id * WIDTH + 1];
  }

  final int parentOf(int id) {
    return Float.floatToRawIntBits(places[id * WIDTH + 2]);
  }

  final float scaleX(int id) {
    return (flags[id] & SCALED) == 0 ? 1 : shapes[id * WIDTH];
  }

  final float scaleY(int id) {
    return (flags[id] & SCALED) == 0 ? 1 : shapes[id * WIDTH + 1];
  }

  final float shear(int id) {
    return (flags[id] & SCALED) == 0 ? 0 : shapes[id * WIDTH + 2];
  }

  final void setPosition(int id, float x, float y) {
    places[id * WIDTH + 1] = y;
    places[id * WIDTH] = x;
    changed(id);
  }

  final void setRotation(int id, float bounded) {
    if (keepsRotations) {
      heldRotations.keep(id, rotation);
    }
    rotation[id] = bounded;
    changed(id);
  }

  final void setScale(int id, float x, float y, float shear) {
    if (x == 1 && y == 1 && shear == 0) {
      flags[id] = (byte) (flags[id] & ~SCALED);
    } else {
      flags[id] = (byte) (flags[id] | SCALED);
      shapes[id * WIDTH + 2] = shear;
      shapes[id * WIDTH + 1] = y;
      shapes[id * WIDTH] = x;
    }
    changed(id);
  }

  final void snap(int id) {
    changed(id);
    flags[id] |= JUMPED;
  }

  /** Gives a node the identity pose. Its ancestors have poses already. */
  final void add(int id) {
    reach(id);
    end = Math.max(end, id + 1);
    flags[id] = PRESENT | JUMPED;
    rotation[id] = 0;
    setPosition(id, 0, 0);
    adopted(id);
  }

  final void remove(int id) {
    flags[id] = 0;
  }

  /** Notes a node's new parent. */
  final void adopted(int id) {
    int parent = hierarchy.parent(id);
    places[id * WIDTH + 2] = Float.intBitsToFloat(parent < 0 ? NO_PARENT : parent);
    if (parent >= 0) {
      flags[parent] |= HAD_CHILDREN;
      anyParents = true;
    }
    changed(id);
  }

  /** Copies out a pose, or the identity for a node with none: x, y, the shape, the rotation. */
  final void copyOut(int id, float[] to, int at) {
    if (has(id)) {
      Poses.store(to, at, x(id), y(id), scaleX(id), scaleY(id), shear(id), rotation[id]);
    } else {
      Poses.store(to, at, 0, 0, 1, 1, 0, 0);
    }
  }

  /** Takes what {@link #copyOut} gave, which counts as an edit only if it differs. */
  final void copyIn(int id, float[] pose, int at) {
    if (has(id) && differs(id, pose, at)) {
      setPosition(id, pose[at], pose[at + 1]);
      setScale(id, pose[at + 2], pose[at + 3], pose[at + 4]);
      setRotation(id, Trig.bounded(pose[at + 5]));
    }
  }

  private boolean differs(int id, float[] pose, int at) {
    return differ(x(id), pose[at])
        || differ(y(id), pose[at + 1])
        || differ(scaleX(id), pose[at + 2])
        || differ(scaleY(id), pose[at + 3])
        || differ(shear(id), pose[at + 4])
        || differ(rotation[id], pose[at + 5]);
  }

  private static boolean differ(float a, float b) {
    return Float.floatToRawIntBits(a) != Float.floatToRawIntBits(b);
  }
}
