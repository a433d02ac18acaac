package dev.bough.render.text;

import dev.bough.core.math.Finite;
import dev.bough.render.draw.Canvas;
import dev.bough.render.draw.Drawable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Text on a node, centred on it vertically. A {@code \n} starts a new line. Its colour is its tint.
 * It loads nothing until it is drawn, and is laid out again only when it changes.
 */
public final class Label extends Drawable<Label> {
  /** Which part of each line lies at the node. */
  public enum Align {
    LEFT(0),
    CENTER(0.5f),
    RIGHT(1);

    final float share;

    Align(float share) {
      this.share = share;
    }
  }

  private final StringBuilder text = new StringBuilder();
  private final TextLayout layout = new TextLayout();
  private Font font = Font.DEFAULT;
  private float size = 1;
  private Align align = Align.CENTER;
  private @Nullable GlyphCache laidOutIn;
  private GlyphCache.@Nullable Face face;

  /** Makes an empty label. */
  public Label() {}

  /** Makes a centred white label in the default font, with an em of one metre. */
  public static Label of(CharSequence text) {
    return new Label().text(text);
  }

  /** Copies in new text. Passing a reused {@link StringBuilder} every frame allocates nothing. */
  public Label text(CharSequence newText) {
    if (CharSequence.compare(text, newText) == 0) {
      return this;
    }
    text.setLength(0);
    text.append(newText);
    return reshaped();
  }

  /** Returns the text. */
  public String text() {
    return text.toString();
  }

  /** Sets the font. */
  public Label font(Font font) {
    this.font = Objects.requireNonNull(font, "font");
    return reshaped();
  }

  /** Returns the font. */
  public Font font() {
    return font;
  }

  /** Sets the height of an em in metres. Capitals are about 0.7 of that. */
  public Label size(float size) {
    this.size = Finite.notNegative(size, "size", this);
    return changed();
  }

  /** Returns the height of an em in metres. */
  public float size() {
    return size;
  }

  /** Sets the alignment. */
  public Label align(Align align) {
    this.align = Objects.requireNonNull(align, "align");
    return reshaped();
  }

  /** Returns the alignment. */
  public Align align() {
    return align;
  }

  @Override
  public void draw(Canvas canvas) {
    GlyphCache cache = canvas.shared(GlyphCache.class, GlyphCache::new);
    if (face == null || laidOutIn != cache) {
      face = cache.face(font);
      laidOutIn = cache;
      layout.set(text, face.typeface, align);
    }
    layout.draw(canvas, face, size, rgba());
  }

  private Label reshaped() {
    face = null;
    return changed();
  }
}
