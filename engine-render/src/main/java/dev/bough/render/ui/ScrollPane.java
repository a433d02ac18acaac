package dev.bough.render.ui;

import java.util.ArrayList;
import java.util.List;

/**
 * A view of something taller than itself. The wheel and the bar scroll it, and it follows the
 * focus. If it holds no control, it takes the focus itself and scrolls by up and down. Give it a
 * {@link #height}, or it shrinks only when its column runs out of room.
 */
public final class ScrollPane extends Control<ScrollPane> implements Steady {
  private static final float BAR_WIDTH = 8;
  private static final float BAR_ROOM = 22;
  private static final float SHORTEST_THUMB = 32;
  private static final float SHORTEST_STEP = 48;

  private final Widget<?> content;
  private final List<Control<?>> inside = new ArrayList<>();
  private float scroll;
  private float grip = Float.NaN;

  private ScrollPane(Widget<?> content) {
    this.content = content;
    adopt(content);
    grow();
  }

  /** Makes a pane around a widget. */
  public static ScrollPane of(Widget<?> content) {
    return new ScrollPane(content);
  }

  /** Returns how far the content has moved up, in units. */
  public float scroll() {
    return Math.min(scroll, range());
  }

  /**
   * Scrolls as little as shows a stretch of the content, given in units from the content's top. It
   * does nothing before the pane is first laid out.
   */
  public ScrollPane reveal(float top, float length) {
    scrollTo(Math.min(top, Math.max(scroll(), top + length - height())));
    return this;
  }

  @Override
  protected void measure() {
    want(content.wantedWidth + BAR_ROOM, content.wantedHeight);
  }

  @Override
  protected boolean steer(Arrow direction) {
    return !direction.isAcross() && turn(-direction.sign());
  }

  @Override
  protected void drag(float pointX, float pointY, boolean isFirst) {
    if (isFirst) {
      float onThumb = pointY - thumbTop();
      boolean isOnBar = range() > 0 && pointX >= x() + width() - BAR_ROOM;
      grip = !isOnBar ? Float.NaN : onThumb >= 0 && onThumb <= thumb() ? onThumb : thumb() / 2;
    }
    if (!Float.isNaN(grip) && thumb() < height()) {
      scrollTo((pointY - grip - y()) / (height() - thumb()) * range());
    }
  }

  @Override
  protected void draw(Brush brush) {
    if (range() > 0) {
      float left = x() + width() - BAR_WIDTH;
      brush.skin(Part.TRACK, Look.PLAIN, left, y(), BAR_WIDTH, height());
      brush.skin(Part.SCROLL_THUMB, look(), left, thumbTop(), BAR_WIDTH, thumb());
    }
    drawFocus(brush);
  }

  @Override
  void arrange() {
    float wide = width() - (range() > 0 ? BAR_ROOM : 0);
    content.place(x(), y() - scroll(), wide, content.wantedHeight);
  }

  @Override
  boolean clips() {
    return true;
  }

  @Override
  boolean takesFocus() {
    inside.clear();
    content.collect(inside);
    return inside.isEmpty() && range() > 0;
  }

  /** Scrolls by wheel steps, and returns whether anything moved. */
  boolean turn(float steps) {
    float before = scroll();
    scrollTo(before - steps * Math.max(SHORTEST_STEP, theme().controlHeight()));
    return scroll != before;
  }

  void reveal(Widget<?> widget) {
    reveal(widget.y() - content.y(), widget.height());
  }

  private void scrollTo(float units) {
    if (measureAgain()) {
      scroll = Math.max(0, Math.min(range(), units));
      arrange();
    }
  }

  private float range() {
    float hidden = content.wantedHeight - height();
    return hidden > 0.5f ? hidden : 0;
  }

  private float thumb() {
    return Math.min(height(), Math.max(SHORTEST_THUMB, height() * height() / (height() + range())));
  }

  private float thumbTop() {
    return y() + (range() > 0 ? (height() - thumb()) * scroll() / range() : 0);
  }
}
