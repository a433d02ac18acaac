package dev.bough.render;

import dev.bough.core.scene.Poses;
import dev.bough.render.internal.quad.Quad;

/**
 * The data of 1,024 neighbouring node ids. Pages let a scene grow with no copying and no array too
 * large for the garbage collector to move.
 */
final class SpritePage {
  static final int SHIFT = 10;
  static final int SLOTS = 1 << SHIFT;

  /** The floats that place a quad in its node's space: its centre and its half size. */
  private static final int BOX = 4;

  final int[] quads = new int[SLOTS * Quad.INTS];

  /** Two sort keys for each slot: {@link SpriteTable#depthOf}, then the node's order. */
  final long[] keys = new long[SLOTS * 2];

  private final float[] boxes = new float[SLOTS * BOX];

  static int slotOf(int id) {
    return id & (SLOTS - 1);
  }

  void setBox(Sprite sprite, float width, float height) {
    int box = slotOf(sprite.nodeId()) * BOX;
    float signedWidth = sprite.isFlippedX() ? -width : width;
    float signedHeight = sprite.isFlippedY() ? -height : height;
    boxes[box] = (0.5f - sprite.pivotX()) * signedWidth;
    boxes[box + 1] = (0.5f - sprite.pivotY()) * signedHeight;
    boxes[box + 2] = signedWidth / 2;
    boxes[box + 3] = signedHeight / 2;
  }

  /** Returns whether the keys are other than they were. */
  boolean setKeys(int id, long depth, long order) {
    int at = slotOf(id) * 2;
    boolean changed = keys[at] != depth || keys[at + 1] != order;
    keys[at] = depth;
    keys[at + 1] = order;
    return changed;
  }

  /** Poses some of the 64 sprites from an id on, and returns those that are between two poses. */
  long pose(Poses poses, int firstId, long due, float alpha, float[] matrix) {
    float[] boxes = this.boxes;
    int[] quads = this.quads;
    long moving = 0;
    for (long rest = due; rest != 0; rest &= rest - 1) {
      int id = firstId + Long.numberOfTrailingZeros(rest);
      int slot = slotOf(id);
      int box = slot * BOX;
      poses.drawn(id, alpha, matrix);
      Quad.pose(
          quads,
          slot * Quad.INTS,
          matrix,
          boxes[box],
          boxes[box + 1],
          boxes[box + 2],
          boxes[box + 3]);
      moving |= poses.isMoving(id) ? 1L << id : 0;
    }
    return moving;
  }

  /** Returns those of some of the 64 sprites from an id on that touch a rectangle. */
  long touching(int firstId, long due, float x, float y, float reachX, float reachY) {
    int[] quads = this.quads;
    int first = slotOf(firstId) * Quad.INTS;
    long found = due;
    for (long rest = due; rest != 0; rest &= rest - 1) {
      int at = first + Long.numberOfTrailingZeros(rest) * Quad.INTS;
      if (!Quad.touches(quads, at, x, y, reachX, reachY)) {
        found ^= Long.lowestOneBit(rest);
      }
    }
    return found;
  }
}
