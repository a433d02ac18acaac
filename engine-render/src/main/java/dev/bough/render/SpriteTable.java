package dev.bough.render;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.scene.Poses;
import dev.bough.render.effect.Blend;
import dev.bough.render.image.Image;
import dev.bough.render.internal.quad.Atlas;
import dev.bough.render.internal.quad.Placement;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.QuadStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every sprite of a scene as a finished quad, by node id. */
final class SpriteTable extends VisualTable {
  /** The flags of every style that a quad has had. */
  int flags;

  private final Poses poses;
  private final QuadStream stream;
  private final Atlas atlas;
  private final Map<String, Image> imagesByPath = new HashMap<>();
  private long[] byY = {};

  /** Those whose posing was put off in this frame. */
  private long[] waiting = {};

  /** Those that have another material than the first. */
  private long[] apart = {};

  /** For each word, how far any of its sprites has reached from its node, in the node's space. */
  private float[] radii = {};

  private final ColumnArrays arrays = new ColumnArrays(this, SpriteTable.class);
  private boolean anyApart;

  SpriteTable(Poses poses, QuadStream stream) {
    this.poses = poses;
    this.stream = stream;
    atlas = stream.atlas();
  }

  /** Takes in all of a new or changed sprite but its pose. */
  void put(Sprite sprite) {
    int id = sprite.nodeId();
    VisualPage page = pageFor(id);
    Image image = sprite.sharedImage(imagesByPath);
    fill(page, sprite, image);
    radii[id >>> 6] = Math.max(radii[id >>> 6], page.radiusOf(id));
    boolean plain = sprite.blend() == Blend.NORMAL && sprite.shader() == null;
    page.setFrames(id, sprite.hasFrames() && plain && isAsStored(image) ? sprite.frames() : null);
    set(byY, id, sprite.isSortedByY());
    if (sprite.isSortedByY()) {
      page.setZ(id, sprite.z());
    }
    setKeys(id, depthOf(sprite, poses), sprite.nodeOrder());
    changed(id);
  }

  /**
   * Shows another of a sprite's frames without touching the sprite or its node, which would cost
   * several cache misses. Returns false if more than its quad's fill may have to change.
   */
  boolean turnTo(int id, int frame) {
    Image image = has(id) ? pageOf(id).frameOf(id, frame) : null;
    if (image == null || !isAsStored(image)) {
      return false;
    }
    int[] quads = pageOf(id).quads;
    int at = VisualPage.quadOf(id);
    Placement placement = atlas.place(image);
    int size = placement.widthOf(image) | placement.heightOf(image) << 16;
    if (size != quads[at + Quad.FILL + 1] || placement.cuts()) {
      return false;
    }
    placement.fill(quads, at, image);
    noteStyle(id, quads[at + Quad.STYLE]);
    changed(id);
    return true;
  }

  @Override
  void remove(int id) {
    if (has(id)) {
      pageOf(id).setFrames(id, null);
      super.remove(id);
    }
  }

  /** Returns whether a sprite has ever had another material than the first. */
  boolean hasMaterials() {
    return anyApart;
  }

  /** Returns the index of a sprite's material. */
  int materialOf(int id) {
    return (apart[id >>> 6] & 1L << id) == 0
        ? 0
        : pageOf(id).quads[VisualPage.quadOf(id) + Quad.STYLE] >>> Quad.MATERIAL_SHIFT;
  }

  @Override
  void noteMoves(long[] nodes) {
    long[] stale = this.stale;
    long[] present = this.present;
    for (int word = 0, words = Math.min(words(), nodes.length); word < words; word++) {
      stale[word] |= nodes[word] & present[word];
    }
  }

  @Override
  long pose(int word, long mayWait, float alpha) {
    int first = word << 6;
    long due = stale[word] & present[word];
    long hidden = poses.hiddenAmong(first, due);
    shown[word] = (shown[word] | due) & ~hidden;
    due &= ~hidden;
    long late = due & mayWait;
    waiting[word] = late;
    // A node between two poses is drawn elsewhere next frame, though nothing will say so.
    stale[word] = late | (due == late ? 0 : pageOf(first).pose(poses, first, due & ~late, alpha));
    if ((due & byY[word]) != 0) {
      rekeyed[word] |= pageOf(first).followY(poses.world(), first, due & byY[word]);
    }
    return late;
  }

  /** Poses those in a range of ids whose posing was put off. Threads may share out ranges. */
  void poseWaiting(int from, int to, float alpha) {
    for (int id = from; id < to; id = (id | 63) + 1) {
      long due = waiting[id >>> 6] & -1L << id & -1L >>> (63 - Math.min(to - 1, id | 63));
      if (due != 0) {
        var unused = pageOf(id).pose(poses, id & ~63, due, alpha);
      }
    }
  }

  boolean isWaiting(int id) {
    return (waiting[id >>> 6] & 1L << id) != 0;
  }

  @Override
  boolean posesInParallel() {
    return true;
  }

  @Override
  long outside(int word, long ids, Scope scope) {
    long moving = poses.refreshAmong(word << 6, ids);
    float[] now = poses.world();
    float radius = radii[word];
    long found = 0;
    for (long rest = ids; rest != 0; rest &= rest - 1) {
      int at = (word << 6 | Long.numberOfTrailingZeros(rest)) * Poses.STRIDE;
      int sides = scope.sidesPassed(now, at, radius);
      if ((moving & Long.lowestOneBit(rest)) != 0) {
        sides &= scope.sidesPassed(poses.previous(), at, radius);
      }
      found |= Long.lowestOneBit(rest) & -sides >> 31;
    }
    return found;
  }

  @Override
  void reach(int word) {
    arrays.reach(word);
  }

  /** Writes what a sprite looks like. */
  private void fill(VisualPage page, Sprite sprite, @Nullable Image image) {
    int[] quads = page.quads;
    int at = VisualPage.quadOf(sprite.nodeId());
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
    noteStyle(sprite.nodeId(), quads[at + Quad.STYLE]);
  }

  private void noteStyle(int id, int style) {
    flags |= style & Quad.FLAGS;
    anyApart |= style >>> Quad.MATERIAL_SHIFT != 0;
    set(apart, id, style >>> Quad.MATERIAL_SHIFT != 0);
  }

  private static boolean isAsStored(@Nullable Image image) {
    return image != null && image.trim() == null && image.turn() == 0;
  }

  private static void set(long[] bits, int id, boolean value) {
    bits[id >>> 6] = value ? bits[id >>> 6] | 1L << id : bits[id >>> 6] & ~(1L << id);
  }
}
