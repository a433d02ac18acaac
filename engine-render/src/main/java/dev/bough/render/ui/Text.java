package dev.bough.render.ui;

import dev.bough.core.internal.Finite;
import dev.bough.render.image.Color;
import dev.bough.render.text.Font;
import dev.bough.render.text.Label;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A label. A {@code \n} starts a new line. Text that does not fit is drawn smaller. */
public final class Text extends Widget<Text> implements Steady {
  private final Caption caption;
  private Label.Align align = Label.Align.LEFT;
  private float relativeSize = 1;
  private float wrap = Float.POSITIVE_INFINITY;
  private boolean isBold;
  private boolean isMuted;
  private @Nullable Color color;

  private Text(CharSequence text) {
    caption = new Caption(text);
  }

  /** Makes a left-aligned label. */
  public static Text of(CharSequence text) {
    return new Text(text);
  }

  /** Makes a large, bold, centred label. */
  public static Text heading(CharSequence text) {
    return of(text).size(1.7f).bold().align(Label.Align.CENTRE);
  }

  /** Makes a small, centred label in the theme's muted colour. */
  public static Text hint(CharSequence text) {
    Text hint = of(text).size(0.8f).align(Label.Align.CENTRE);
    hint.isMuted = true;
    return hint;
  }

  /** Copies in new text. Passing a reused {@link StringBuilder} every frame allocates nothing. */
  public Text text(CharSequence text) {
    return caption.set(text) ? contentChanged() : this;
  }

  /** Returns the text. */
  public String text() {
    return caption.toString();
  }

  /** Sets the size, as a multiple of the theme's text size. */
  public Text size(float factor) {
    relativeSize = Finite.positive(factor, "size", this);
    return changed();
  }

  /** Uses the theme's bold font. */
  public Text bold() {
    isBold = true;
    return this;
  }

  /** Sets the colour, in place of the theme's. */
  public Text color(Color newColor) {
    color = Objects.requireNonNull(newColor, "color");
    return this;
  }

  /** Puts a rim of up to 0.25 ems around the letters, for text straight over the game. */
  public Text outline(float ems, Color rim) {
    caption.block.outline(ems, rim);
    return this;
  }

  /** Sets where the text lies in its rectangle. */
  public Text align(Label.Align newAlign) {
    align = Objects.requireNonNull(newAlign, "align");
    return this;
  }

  /** Asks for a width in units, and for as many lines as the text then needs. */
  public Text wrap(float units) {
    wrap = Finite.positive(units, "wrapping width", this);
    return changed();
  }

  @Override
  protected void measure() {
    float size = relativeSize * theme().textSize();
    caption.wrapAt(wrap / size);
    want(Float.isFinite(wrap) ? wrap : caption.width(size), caption.height(size));
  }

  @Override
  protected void draw(Brush brush) {
    Theme theme = theme();
    Font font = isBold ? theme.boldFont() : theme.font();
    int rgba = (color != null ? color : isMuted ? theme.muted() : theme.text()).rgba();
    float size = relativeSize * theme.textSize();
    caption.draw(brush, font, size, align, x(), y(), width(), height(), rgba);
  }

  @Override
  String defaultName() {
    return text();
  }
}
