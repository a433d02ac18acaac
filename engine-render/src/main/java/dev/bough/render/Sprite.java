package dev.bough.render;

import dev.bough.core.animation.Animator;
import dev.bough.core.debug.Fields;
import dev.bough.core.internal.Finite;
import dev.bough.core.scene.Copyable;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.state.Constant;
import dev.bough.render.draw.Visual;
import dev.bough.render.effect.Shader;
import dev.bough.render.image.Image;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An image or a plain shape on a node. It is only data: no file is read and no native library is
 * loaded until a {@link RenderSystem} draws it. Lengths are metres in the node's own space, and
 * changes show in the next frame. Hide a sprite by hiding its node.
 */
public final class Sprite extends Visual<Sprite> implements Copyable<Sprite> {
  /** A system that visits sprites. */
  public interface Visitor {
    /** Visits one sprite. */
    void apply2Sprite(Sprite sprite);
  }

  /** What {@code width} and {@code height} hold. A byte, to keep a million sprites small. */
  private static final byte BOTH_SIDES = 0;

  private static final byte WIDTH_ONLY = 1;
  private static final byte HEIGHT_ONLY = 2;
  private static final byte LONGER_SIDE = 3;
  private static final byte METRES_PER_PIXEL = 4;

  private static final Details USUAL = new Details(0.5f, 0.5f, 0, 0, null);
  private static final Details ROUND = new Details(0.5f, 0.5f, Float.MAX_VALUE, 0, null);

  /** What few sprites set, and fewer change. Most share one instance. */
  private record Details(
      float pivotX, float pivotY, float radius, float outline, @Nullable Shader shader) {}

  /** The images of an animation, by frame number. */
  record Frames(List<Image> images) implements Constant {}

  /**
   * An Image, Frames, null for a shape, or a path that the first drawing swaps for a shared Image.
   */
  private @Nullable Object picture;

  private Details details = USUAL;
  private float width = 1;
  private float height = 1;
  private byte sizing = LONGER_SIDE;
  private boolean flipX;
  private boolean flipY;

  /** Makes a white box of one metre. */
  public Sprite() {}

  /** Makes a sprite of {@link Image#of(String) a file}, one metre along its longer side. */
  public static Sprite of(String path) {
    Sprite sprite = new Sprite();
    sprite.picture = Objects.requireNonNull(path, "path");
    return sprite;
  }

  /** Makes a sprite of an image, one metre along its longer side. */
  public static Sprite of(Image image) {
    return new Sprite().image(image);
  }

  /** Makes a sprite of {@linkplain #frames frames}, each one metre along its longer side. */
  public static Sprite of(List<Image> frames) {
    return new Sprite().frames(frames);
  }

  /** Makes a white box. */
  public static Sprite box(float width, float height) {
    return new Sprite().size(width, height);
  }

  /** Makes a white box with round corners. A radius is cut to half the shorter side. */
  public static Sprite roundedBox(float width, float height, float radius) {
    Sprite sprite = box(width, height);
    return sprite.detailed(0.5f, 0.5f, sprite.length(radius, "radius"), 0);
  }

  /** Makes a white circle. It stays round when given another width or height. */
  public static Sprite circle(float radius) {
    Sprite sprite = new Sprite();
    sprite.details = ROUND;
    return sprite.width(2 * Finite.notNegative(radius, "radius", sprite));
  }

  /** Shows another image, sized by the same rule as the one before. */
  public Sprite image(Image image) {
    picture = Objects.requireNonNull(image, "image");
    return changed();
  }

  /**
   * Shows the one of some images that the node's {@link Animator} is at, or the first if it has
   * none. An immutable list is shared, not copied.
   */
  public Sprite frames(List<Image> frames) {
    if (frames.isEmpty()) {
      throw new IllegalArgumentException("Cannot give " + this + " an empty list of frames.");
    }
    picture = new Frames(List.copyOf(frames));
    return changed();
  }

  /** Returns the frames, which are none for a single image or a shape. */
  public List<Image> frames() {
    return picture instanceof Frames frames ? frames.images : List.of();
  }

  /** Returns the image or the current frame, or null for a shape. */
  public @Nullable Image image() {
    if (picture instanceof Frames frames) {
      return currentOf(frames.images);
    }
    return picture instanceof String path ? Image.of(path) : (Image) picture;
  }

  /** Sets both sides, stretching an image to fit. */
  public Sprite size(float width, float height) {
    return sized(BOTH_SIDES, length(width, "width"), length(height, "height"));
  }

  /** Sets the width. The height keeps an image's proportions; a box keeps its height. */
  public Sprite width(float width) {
    return isBox() ? size(width, height) : sized(WIDTH_ONLY, length(width, "width"), width);
  }

  /** Sets the height. The width keeps an image's proportions; a box keeps its width. */
  public Sprite height(float height) {
    return isBox() ? size(width, height) : sized(HEIGHT_ONLY, length(height, "height"), height);
  }

  /** Sizes each image by its pixels, as pixel art and animation frames of unequal size need. */
  public Sprite pixelsPerMetre(float pixels) {
    float metres = 1 / Finite.positive(pixels, "pixels per metre", this);
    return sized(METRES_PER_PIXEL, metres, metres);
  }

  /** Sets the point that lies at the node: (0, 0) is the bottom left, (0.5, 0.5) the default. */
  public Sprite pivot(float x, float y) {
    return detailed(
        Finite.check(x, "pivot", this),
        Finite.check(y, "pivot", this),
        radius(),
        outlineThickness());
  }

  /** Mirrors the sprite about its pivot: left to right, top to bottom, both or neither. */
  public Sprite flip(boolean x, boolean y) {
    flipX = x;
    flipY = y;
    return changed();
  }

  /** Returns whether the sprite is mirrored left to right. */
  public boolean isFlippedX() {
    return flipX;
  }

  /** Returns whether the sprite is mirrored top to bottom. */
  public boolean isFlippedY() {
    return flipY;
  }

  /** Draws only a shape's rim, so thick inwards, or all of it again for 0. Images ignore this. */
  public Sprite outline(float thickness) {
    return detailed(pivotX(), pivotY(), radius(), length(thickness, "outline"));
  }

  @Override
  public Sprite shader(@Nullable Shader shader) {
    if (!Objects.equals(shader, shader())) {
      details = new Details(pivotX(), pivotY(), radius(), outlineThickness(), shader);
    }
    return changed();
  }

  @Override
  public @Nullable Shader shader() {
    return details.shader;
  }

  @Override
  public Sprite copy(@Nullable Sprite spare) {
    Sprite copy = spare != null ? spare : new Sprite();
    copy.picture = picture;
    copy.details = details;
    copy.flipX = flipX;
    copy.flipY = flipY;
    return copy.sized(sizing, width, height).lookingLike(this);
  }

  @Override
  public void inspect(Fields fields) {
    if (picture != null) {
      fields.show("image", image());
    }
    switch (sizing) {
      case BOTH_SIDES -> fields.edit("size", width, height, this::size);
      case WIDTH_ONLY -> fields.edit("width", width, this::width);
      case HEIGHT_ONLY -> fields.edit("height", height, this::height);
      case LONGER_SIDE ->
          fields.edit("longerSide", width, side -> sized(LONGER_SIDE, length(side, "side"), side));
      default -> fields.edit("pixelsPerMetre", 1 / width, this::pixelsPerMetre);
    }
    fields.edit("pivot", pivotX(), pivotY(), this::pivot);
    fields.edit("flipX", flipX, flipped -> flip(flipped, flipY));
    fields.edit("flipY", flipY, flipped -> flip(flipX, flipped));
    if (picture == null) {
      fields.edit("outline", outlineThickness(), this::outline);
    }
    super.inspect(fields);
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Sprite(this);
    } else {
      super.accept(system);
    }
  }

  /** Returns the image, taking it from those that other sprites have if only its path is known. */
  @Nullable Image sharedImage(Map<String, Image> byPath) {
    if (picture instanceof String path) {
      picture = byPath.computeIfAbsent(path, Image::of);
    }
    return image();
  }

  boolean hasFrames() {
    return picture instanceof Frames;
  }

  /** Returns the width for a picture of so many pixels. A shape counts as one pixel. */
  float widthFor(int pixelsWide, int pixelsHigh) {
    return sizing == BOTH_SIDES ? width : pixelsWide * metresPerPixel(pixelsWide, pixelsHigh);
  }

  float heightFor(int pixelsWide, int pixelsHigh) {
    return sizing == BOTH_SIDES ? height : pixelsHigh * metresPerPixel(pixelsWide, pixelsHigh);
  }

  float pivotX() {
    return details.pivotX;
  }

  float pivotY() {
    return details.pivotY;
  }

  float radius() {
    return details.radius;
  }

  float outlineThickness() {
    return details.outline;
  }

  void repack() {
    markChanged();
  }

  private Image currentOf(List<Image> frames) {
    Animator animator = isAttached() ? node().find(Animator.class) : null;
    if (animator != null && animator.frame() >= frames.size()) {
      throw new IllegalStateException(
          "Cannot show frame %s of %s: %s has only frames 0 to %s. Give it the clip's sheet."
              .formatted(animator.frame(), animator.clip(), this, frames.size() - 1));
    }
    return frames.get(animator == null ? 0 : animator.frame());
  }

  private float metresPerPixel(int pixelsWide, int pixelsHigh) {
    return switch (sizing) {
      case WIDTH_ONLY -> width / pixelsWide;
      case HEIGHT_ONLY -> height / pixelsHigh;
      case LONGER_SIDE -> width / Math.max(pixelsWide, pixelsHigh);
      default -> width;
    };
  }

  private boolean isBox() {
    return picture == null && radius() != Float.MAX_VALUE;
  }

  private float length(float metres, String what) {
    return Finite.notNegative(metres, what, this);
  }

  private Sprite detailed(float x, float y, float radius, float outline) {
    if (x != pivotX() || y != pivotY() || radius != radius() || outline != outlineThickness()) {
      details = new Details(x, y, radius, outline, shader());
    }
    return changed();
  }

  private Sprite sized(byte rule, float newWidth, float newHeight) {
    sizing = rule;
    width = newWidth;
    height = newHeight;
    return changed();
  }
}
