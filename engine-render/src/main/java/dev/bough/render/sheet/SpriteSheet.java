package dev.bough.render.sheet;

import dev.bough.core.animation.Animator;
import dev.bough.core.animation.Clip;
import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.scene.Scene;
import dev.bough.core.sheet.Borders;
import dev.bough.core.sheet.Pivot;
import dev.bough.core.sheet.Sheet;
import dev.bough.core.state.Constant;
import dev.bough.core.state.ViewOnly;
import dev.bough.render.Sprite;
import dev.bough.render.draw.NinePatch;
import dev.bough.render.image.Filter;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Sheet} ready to draw. Its images are upright and have their full size, however they were
 * packed. Where a method takes a name, that is a frame's or else a slice's.
 */
public final class SpriteSheet implements Constant, ViewOnly {
  final @Nullable Filter filter;
  private Cutouts cutouts;

  SpriteSheet(Sheet sheet, @Nullable Filter filter) {
    this.filter = filter;
    cutouts = new Cutouts(sheet, filter, 0);
  }

  /** Reads a sheet from the class path or, failing that, the working folder. */
  public static SpriteSheet read(String path) {
    return read(AssetFile.of(path));
  }

  /**
   * Reads a sheet. Its pictures are decoded when they are first drawn, unless their alpha is
   * premultiplied.
   *
   * @throws AssetException if it is damaged, or it or a picture is missing
   */
  public static SpriteSheet read(AssetFile file) {
    return new SpriteSheet(Sheet.read(file), null);
  }

  /** Returns a copy whose images have one filter, in place of those that the file suggests. */
  public SpriteSheet filter(Filter filter) {
    return new SpriteSheet(data(), filter);
  }

  /** Returns the frames, animations and slices as data. */
  public Sheet data() {
    return cutouts.sheet;
  }

  /** Returns the whole picture of each page. */
  public List<Image> pages() {
    return cutouts.pages;
  }

  /** Returns an image for each frame. The frame numbers of clips are indices into this list. */
  public List<Image> frames() {
    return cutouts.frames;
  }

  /** Returns the animation of a name, or throws and lists the names. */
  public Clip clip(String name) {
    return data().clip(name);
  }

  /** Returns the image of a name, or throws and lists the names. */
  public Image image(String name) {
    return cutouts.part(name).image();
  }

  /** Makes a sprite that shows its node's {@link Animator}'s frame, with the first one's pivot. */
  public Sprite sprite() {
    return pivoted(Sprite.of(frames()), data().frames().get(0).pivot());
  }

  /** Makes a sprite of one image, with its pivot if it has one. */
  public Sprite sprite(String name) {
    Cutouts.Part part = cutouts.part(name);
    return pivoted(Sprite.of(part.image()), part.pivot());
  }

  /** Returns the nine-patch of a name, which must have been given borders in its editor. */
  public NinePatch ninePatch(String name) {
    Cutouts.Part part = cutouts.part(name);
    Borders borders = part.borders();
    if (borders == null) {
      throw new IllegalArgumentException(
          "\"%s\" of %s is no nine-patch. Give it splits or a centre in its editor, or use NinePatch.of."
              .formatted(name, this));
    }
    return NinePatch.of(
        part.image(), borders.left(), borders.top(), borders.right(), borders.bottom());
  }

  /**
   * Decodes the pictures, to find now what would otherwise fail when it is drawn.
   *
   * @throws AssetException if one is damaged, or too small for its frames
   */
  public SpriteSheet verify() {
    for (int index = 0; index < pages().size(); index++) {
      Pixels pixels = pages().get(index).readSource();
      data().checkPage(index, pixels.width(), pixels.height());
    }
    return this;
  }

  /**
   * Takes on a newer version of the sheet, as hot reload does. Sprites in the scenes that show it
   * follow by name, and their animations start again if they changed.
   */
  public void update(Sheet newer, List<Scene> scenes) {
    Cutouts old = cutouts;
    cutouts = new Cutouts(newer, filter, old.frames.size());
    new Succession(old, cutouts).applyTo(scenes);
  }

  @Override
  public String toString() {
    return data().toString();
  }

  private static Sprite pivoted(Sprite sprite, @Nullable Pivot pivot) {
    return pivot == null ? sprite : sprite.pivot(pivot.x(), pivot.y());
  }
}
