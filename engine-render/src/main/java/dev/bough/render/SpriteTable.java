package dev.bough.render;

import dev.bough.core.scene.Poses;
import dev.bough.render.draw.Visual;
import dev.bough.render.image.Image;
import dev.bough.render.internal.quad.Atlas;
import dev.bough.render.internal.quad.Placement;
import dev.bough.render.internal.quad.Quad;
import java.util.Arrays;

/**
 * Every sprite of a scene as a finished quad in world space, by node id. A quad is written when its
 * sprite changes or its node moves, and otherwise only copied.
 *
 * <p>Sets of ids are bits, and are worked on a word of 64 at a time, so that still sprites are
 * passed over 64 at once.
 */
final class SpriteTable {
  /** The floats that place a quad in its node's space: its centre and its half size. */
  private static final int BOX = 4;

  int[] quads = {};

  /** The sort keys: {@link #depthOf}, then the node's order. */
  long[] depths = {};

  long[] orders = {};

  /** The sprites on shown nodes. */
  long[] shown = {};

  /** Since the last frame: the sprites that went, though their ids may be in use again. */
  long[] removed = {};

  /** Since the last frame: the sprites whose sort keys changed. */
  long[] rekeyed = {};

  /** The bits of every style that a quad has had. */
  int styles;

  private final Poses poses;
  private final Atlas atlas;
  private final float[] matrix = new float[Poses.STRIDE];
  private float[] boxes = {};
  private long[] present = {};
  private long[] stale = {};

  SpriteTable(Poses poses, Atlas atlas) {
    this.poses = poses;
    this.atlas = atlas;
  }

  /** Returns a number that sorts as layer, then z. */
  static long depthOf(Visual<?> visual) {
    int bits = Float.floatToRawIntBits(visual.z());
    return (long) visual.layer() << 32 | Integer.toUnsignedLong(bits ^ (bits >> 31 | 1 << 31));
  }

  int words() {
    return present.length;
  }

  /** Makes room for every node that has a pose. */
  void fitScene() {
    int capacity = poses.world().length / Poses.STRIDE;
    if (capacity > depths.length) {
      quads = Arrays.copyOf(quads, capacity * Quad.INTS);
      boxes = Arrays.copyOf(boxes, capacity * BOX);
      depths = Arrays.copyOf(depths, capacity);
      orders = Arrays.copyOf(orders, capacity);
      int words = (capacity + 63) >>> 6;
      present = Arrays.copyOf(present, words);
      stale = Arrays.copyOf(stale, words);
      shown = Arrays.copyOf(shown, words);
      removed = Arrays.copyOf(removed, words);
      rekeyed = Arrays.copyOf(rekeyed, words);
    }
  }

  /** Takes in all of a new or changed sprite but its pose. */
  void put(Sprite sprite) {
    int id = sprite.nodeId();
    int at = id * Quad.INTS;
    Image image = sprite.image();
    if (image == null) {
      float width = sprite.widthFor(1, 1);
      float height = sprite.heightFor(1, 1);
      Quad.shape(quads, at, width, height, sprite.radius(), sprite.outlineThickness());
      setBox(sprite, width, height);
    } else {
      Placement placement = atlas.place(image);
      placement.fill(quads, at, image);
      int wide = placement.widthOf(image);
      int high = placement.heightOf(image);
      setBox(sprite, sprite.widthFor(wide, high), sprite.heightFor(wide, high));
    }
    quads[at + Quad.TINT] = sprite.rgba();
    styles |= quads[at + Quad.STYLE];
    setKeys(id, depthOf(sprite), sprite.node().order());
    present[id >>> 6] |= 1L << id;
    moved(id);
  }

  void remove(int id) {
    if (id < depths.length) {
      present[id >>> 6] &= ~(1L << id);
      shown[id >>> 6] &= ~(1L << id);
      removed[id >>> 6] |= 1L << id;
    }
  }

  /** Notes that a node's pose or visibility may have changed. */
  void moved(int id) {
    stale[id >>> 6] |= 1L << id;
  }

  /** Poses those of 64 sprites that need it, and returns all of the 64 that changed in any way. */
  long pose(int word, float alpha) {
    long due = stale[word] & present[word];
    long moving = 0;
    long hidden = 0;
    for (long rest = due; rest != 0; rest &= rest - 1) {
      int id = word << 6 | Long.numberOfTrailingZeros(rest);
      if (poses.isShown(id)) {
        int box = id * BOX;
        poses.drawn(id, alpha, matrix);
        Quad.pose(
            quads,
            id * Quad.INTS,
            matrix,
            boxes[box],
            boxes[box + 1],
            boxes[box + 2],
            boxes[box + 3]);
        moving |= poses.isMoving(id) ? 1L << id : 0;
      } else {
        hidden |= 1L << id;
      }
    }
    // A node between two poses is drawn elsewhere next frame, though nothing will say that it
    // moved.
    stale[word] = moving;
    shown[word] = (shown[word] | due) & ~hidden;
    return due | removed[word];
  }

  /** Forgets what happened to 64 sprites, once every camera has seen it. */
  void settle(int word) {
    removed[word] = 0;
    rekeyed[word] = 0;
  }

  private void setKeys(int id, long depth, long order) {
    if (depths[id] != depth || orders[id] != order) {
      depths[id] = depth;
      orders[id] = order;
      rekeyed[id >>> 6] |= 1L << id;
    }
  }

  private void setBox(Sprite sprite, float width, float height) {
    int box = sprite.nodeId() * BOX;
    float signedWidth = sprite.isFlippedX() ? -width : width;
    float signedHeight = sprite.isFlippedY() ? -height : height;
    boxes[box] = (0.5f - sprite.pivotX()) * signedWidth;
    boxes[box + 1] = (0.5f - sprite.pivotY()) * signedHeight;
    boxes[box + 2] = signedWidth / 2;
    boxes[box + 3] = signedHeight / 2;
  }
}
