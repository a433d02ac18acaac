package dev.bough.render;

import dev.bough.core.scene.Poses;
import dev.bough.render.image.Image;
import dev.bough.render.image.Trim;
import dev.bough.render.internal.quad.Quad;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The data of 1,024 neighbouring ids. Pages let a scene grow with no copying and no array too large
 * for the garbage collector to move.
 */
final class VisualPage {
  static final int WORDS = 16;
  static final int SLOTS = WORDS * Long.SIZE;

  /** The floats that place a quad in its node's space: its centre and its half size. */
  private static final int BOX = 4;

  final int[] quads = new int[SLOTS * Quad.INTS];

  private final long[] orders = new long[SLOTS];

  // Neighbours often share a size and a depth, so each is held once until a sprite differs. A mask
  // of 0 sends every id to that one entry.
  private float[] boxes = {};
  private int boxMask;
  private long[] depths = {0};
  private boolean anyDepth;
  private int depthMask;

  /** The z of the sprites that are sorted by y, once there is one. */
  private float[] zs = {};

  /** Once there is one, the frames of the sprites that {@link SpriteTable#turnTo} can handle. */
  private @Nullable List<?>[] frames = {};

  static int slotOf(int id) {
    return id & (SLOTS - 1);
  }

  /** Returns where an id's quad starts in {@link #quads}. */
  static int quadOf(int id) {
    return slotOf(id) * Quad.INTS;
  }

  /** Returns the first sort key: {@link VisualTable#depthOf}. */
  long depthOf(int id) {
    return depths[id & depthMask];
  }

  /** Returns the second sort key: the node's order. */
  long orderOf(int id) {
    return orders[slotOf(id)];
  }

  void setBox(Sprite sprite, float width, float height, @Nullable Trim trim) {
    float halfWidth = (sprite.isFlippedX() ? -width : width) / 2;
    float halfHeight = (sprite.isFlippedY() ? -height : height) / 2;
    float x = (1 - 2 * sprite.pivotX()) * halfWidth;
    float y = (1 - 2 * sprite.pivotY()) * halfHeight;
    if (trim != null) {
      x += 2 * halfWidth * trim.offsetX();
      y += 2 * halfHeight * trim.offsetY();
      halfWidth *= trim.shareX();
      halfHeight *= trim.shareY();
    }
    if (boxes.length == 0) {
      boxes = new float[BOX];
    } else if (boxMask == 0
        && (boxes[0] != x || boxes[1] != y || boxes[2] != halfWidth || boxes[3] != halfHeight)) {
      boxMask = SLOTS - 1;
      boxes = Arrays.copyOf(boxes, SLOTS * BOX);
      for (int i = BOX; i < boxes.length; i++) {
        boxes[i] = boxes[i - BOX];
      }
    }
    int box = (sprite.nodeId() & boxMask) * BOX;
    boxes[box] = x;
    boxes[box + 1] = y;
    boxes[box + 2] = halfWidth;
    boxes[box + 3] = halfHeight;
  }

  /** Returns half the side of a square around a sprite's node that holds the sprite. */
  float radiusOf(int id) {
    int box = (id & boxMask) * BOX;
    return Math.max(
        Math.abs(boxes[box]) + Math.abs(boxes[box + 2]),
        Math.abs(boxes[box + 1]) + Math.abs(boxes[box + 3]));
  }

  /** Returns whether the keys are other than they were. */
  boolean setKeys(int id, long depth, long order) {
    if (anyDepth && depthMask == 0 && depths[0] != depth) {
      giveEachADepth();
    }
    anyDepth = true;
    boolean changed = depthOf(id) != depth || orderOf(id) != order;
    depths[id & depthMask] = depth;
    orders[slotOf(id)] = order;
    return changed;
  }

  /** Returns one of a sprite's frames, or null if that is not known here. */
  @Nullable Image frameOf(int id, int frame) {
    List<?> images = frames.length == 0 ? null : frames[slotOf(id)];
    return images == null || frame >= images.size() ? null : (Image) images.get(frame);
  }

  void setFrames(int id, @Nullable List<Image> images) {
    if (images != null && frames.length == 0) {
      frames = new List<?>[SLOTS];
    }
    if (frames.length > 0) {
      frames[slotOf(id)] = images;
    }
  }

  void setZ(int id, float z) {
    if (zs.length == 0) {
      zs = new float[SLOTS];
    }
    if (depthMask == 0) {
      giveEachADepth();
    }
    zs[slotOf(id)] = z;
  }

  /** Sets the depths of some of the 64 sprites from an id on by y, and returns those changed. */
  long followY(float[] world, int firstId, long due) {
    long changed = 0;
    for (long rest = due; rest != 0; rest &= rest - 1) {
      int id = firstId + Long.numberOfTrailingZeros(rest);
      long before = depths[slotOf(id)];
      float z = zs[slotOf(id)] - world[id * Poses.STRIDE + 5];
      long now = VisualTable.depthOf((int) (before >> 32), z);
      depths[slotOf(id)] = now;
      changed |= now != before ? 1L << id : 0;
    }
    return changed;
  }

  private void giveEachADepth() {
    depthMask = SLOTS - 1;
    depths = Arrays.copyOf(depths, SLOTS);
    Arrays.fill(depths, depths[0]);
  }

  /** Poses some of the 64 sprites from an id on, and returns those that are between two poses. */
  long pose(Poses poses, int firstId, long due, float alpha) {
    long moving = poses.refreshAmong(firstId, due);
    for (long rest = due; rest != 0; ) {
      long first = Long.lowestOneBit(rest);
      long alike = (moving & first) != 0 ? moving : due & ~moving;
      long run = rest & alike & ~((rest & alike) + first);
      float[] before = (moving & first) != 0 ? poses.previous() : poses.world();
      int id = firstId + Long.numberOfTrailingZeros(rest);
      poseRun(id, Long.bitCount(run), before, poses.world(), 1 - alpha);
      rest ^= run;
    }
    return moving;
  }

  // A counted loop over the matrices, so that the JIT drops their bounds checks.
  private void poseRun(int id, int count, float[] before, float[] now, float back) {
    float[] boxes = this.boxes;
    int[] quads = this.quads;
    boolean varied = boxMask != 0;
    float x = boxes[0];
    float y = boxes[1];
    float halfWidth = boxes[2];
    float halfHeight = boxes[3];
    int slot = slotOf(id);
    for (int at = id * Poses.STRIDE, end = at + count * Poses.STRIDE;
        at < end;
        at += Poses.STRIDE, slot++) {
      if (varied) {
        halfHeight = boxes[slot * BOX + 3];
        x = boxes[slot * BOX];
        y = boxes[slot * BOX + 1];
        halfWidth = boxes[slot * BOX + 2];
      }
      Quad.pose(
          quads,
          slot * Quad.INTS,
          between(now[at], before[at], back),
          between(now[at + 1], before[at + 1], back),
          between(now[at + 2], before[at + 2], back),
          between(now[at + 3], before[at + 3], back),
          between(now[at + 4], before[at + 4], back),
          between(now[at + 5], before[at + 5], back),
          x,
          y,
          halfWidth,
          halfHeight);
    }
  }

  private static float between(float now, float before, float back) {
    return now + back * (before - now);
  }

  /** Returns those of some of the 64 from an id on that are on a scope's layers. */
  long onLayers(int firstId, long ids, Scope scope) {
    if (depthMask == 0 || scope.takesInAllLayers()) {
      return scope.showsLayer(depths[0]) ? ids : 0;
    }
    long found = 0;
    for (long rest = ids; rest != 0; rest &= rest - 1) {
      int id = firstId + Long.numberOfTrailingZeros(rest);
      found |= scope.showsLayer(depthOf(id)) ? 1L << id : 0;
    }
    return found;
  }

  /** Returns those of some of the 64 from an id on that touch a scope's rectangle. */
  long touching(int firstId, long due, Scope scope) {
    float x = scope.x;
    float y = scope.y;
    float reachX = scope.reachX;
    float reachY = scope.reachY;
    int[] quads = this.quads;
    int first = quadOf(firstId);
    long found = due;
    // With no branch on what is read, the cache misses of scattered quads overlap.
    for (long rest = due; rest != 0; rest &= rest - 1) {
      int at = first + Long.numberOfTrailingZeros(rest) * Quad.INTS;
      found ^= Long.lowestOneBit(rest) & Quad.missing(quads, at, x, y, reachX, reachY);
    }
    return found;
  }
}
