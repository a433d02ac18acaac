package dev.bough.render;

import dev.bough.core.scene.Poses;
import dev.bough.render.draw.Visual;
import dev.bough.render.effect.Blend;
import dev.bough.render.image.Image;
import dev.bough.render.internal.quad.Atlas;
import dev.bough.render.internal.quad.Placement;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Every sprite of a scene as a finished quad in world space, by node id. A quad is written when its
 * sprite changes or its node moves, and otherwise only copied.
 *
 * <p>Sets of ids are bits, and are worked on a word of 64 at a time, so that still sprites are
 * passed over 64 at once.
 */
final class SpriteTable {
  /** The sprites on shown nodes. */
  long[] shown = {};

  /** Since the last frame: the sprites that went, though their ids may be in use again. */
  long[] removed = {};

  /** Since the last frame: the sprites whose sort keys changed. */
  long[] rekeyed = {};

  /** The bits of every style that a quad has had. */
  int styles;

  private final Poses poses;
  private final QuadStream stream;
  private final Atlas atlas;
  private final Map<String, Image> imagesByPath = new HashMap<>();
  private SpritePage[] pages = {};
  private long[] present = {};
  private long[] stale = {};
  private long[] byY = {};

  SpriteTable(Poses poses, QuadStream stream) {
    this.poses = poses;
    this.stream = stream;
    atlas = stream.atlas();
  }

  /** Returns a number that sorts as layer, then z, less y for what is sorted by that. */
  static long depthOf(Visual<?> visual) {
    float y = visual.isSortedByY() ? visual.node().transform().worldY() : 0;
    return depthOf(visual.layer(), visual.z() - y);
  }

  static long depthOf(int layer, float z) {
    int bits = Float.floatToRawIntBits(z);
    return (long) layer << 32 | Integer.toUnsignedLong(bits ^ (bits >> 31 | 1 << 31));
  }

  int words() {
    return present.length;
  }

  /** Returns the page of an id that has a sprite. */
  SpritePage pageOf(int id) {
    return pages[id >>> SpritePage.SHIFT];
  }

  /** Takes in all of a new or changed sprite but its pose. */
  void put(Sprite sprite) {
    int id = sprite.nodeId();
    SpritePage page = pageFor(id);
    int[] quads = page.quads;
    int at = SpritePage.slotOf(id) * Quad.INTS;
    Image image = sprite.sharedImage(imagesByPath);
    if (image == null) {
      float width = sprite.widthFor(1, 1);
      float height = sprite.heightFor(1, 1);
      Quad.shape(quads, at, width, height, sprite.radius(), sprite.outlineThickness());
      page.setBox(sprite, width, height, null);
    } else {
      Placement placement = atlas.place(image);
      placement.fill(quads, at, image);
      int wide = placement.widthOf(image);
      int high = placement.heightOf(image);
      page.setBox(sprite, sprite.widthFor(wide, high), sprite.heightFor(wide, high), image.trim());
    }
    quads[at + Quad.TINT] = sprite.rgba();
    if (sprite.blend() != Blend.NORMAL || sprite.shader() != null) {
      quads[at + Quad.STYLE] =
          stream.styleWith(quads[at + Quad.STYLE], sprite.blend(), sprite.shader());
    }
    if (sprite.isSortedByY()) {
      page.setZ(id, sprite.z());
      byY[id >>> 6] |= 1L << id;
    } else {
      byY[id >>> 6] &= ~(1L << id);
    }
    styles |= quads[at + Quad.STYLE];
    if (page.setKeys(id, depthOf(sprite), sprite.node().order())) {
      rekeyed[id >>> 6] |= 1L << id;
    }
    present[id >>> 6] |= 1L << id;
    stale[id >>> 6] |= 1L << id;
  }

  void remove(int id) {
    if (id >>> 6 < present.length) {
      present[id >>> 6] &= ~(1L << id);
      shown[id >>> 6] &= ~(1L << id);
      removed[id >>> 6] |= 1L << id;
    }
  }

  /**
   * Poses those of 64 sprites that need it, and returns all of the 64 that changed in any way.
   *
   * @param moved the nodes whose pose or visibility may have changed
   */
  long pose(int word, long moved, float alpha) {
    long due = (stale[word] | moved) & present[word];
    if (due != 0) {
      long hidden = poses.hiddenAmong(word << 6, due);
      shown[word] = (shown[word] | due) & ~hidden;
      // A node between two poses is drawn elsewhere next frame, though nothing will say so.
      stale[word] = pageOf(word << 6).pose(poses, word << 6, due & ~hidden, alpha);
      long sorted = due & ~hidden & byY[word];
      if (sorted != 0) {
        rekeyed[word] |= pageOf(word << 6).followY(poses.world(), word << 6, sorted);
      }
    }
    return due | removed[word];
  }

  /** Forgets what happened to 64 sprites, once every camera has seen it. */
  void settle(int word) {
    removed[word] = 0;
    rekeyed[word] = 0;
  }

  private SpritePage pageFor(int id) {
    int index = id >>> SpritePage.SHIFT;
    if (index >= pages.length) {
      pages = Arrays.copyOf(pages, index + 1 + index / 4);
      int words = pages.length * SpritePage.SLOTS / Long.SIZE;
      present = Arrays.copyOf(present, words);
      stale = Arrays.copyOf(stale, words);
      byY = Arrays.copyOf(byY, words);
      shown = Arrays.copyOf(shown, words);
      removed = Arrays.copyOf(removed, words);
      rekeyed = Arrays.copyOf(rekeyed, words);
    }
    if (pages[index] == null) {
      pages[index] = new SpritePage();
    }
    return pages[index];
  }
}
