package dev.bough.render.ui;

import dev.bough.core.internal.Finite;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle in a {@link Ui}. Lengths are in the UI's units, from the screen's top left with y
 * down. Changes apply at the next update or draw. To draw something of your own, extend this.
 *
 * @param <T> the subclass, which the setters return
 */
public abstract class Widget<T extends Widget<T>> {
  /** Children are cut off this far outside a widget that clips, which spares focus rings. */
  private static final float CLIP_MARGIN = 6;

  final List<Widget<?>> children = new ArrayList<>();
  final Reach reach = new Reach();
  @Nullable Widget<?> parent;
  float wantedWidth;
  float wantedHeight;
  float grow;
  Anchor anchor = Anchor.CENTRE;

  private @Nullable Theme ownTheme;
  private @Nullable Theme theme;
  private @Nullable String name;
  private boolean visible = true;
  private boolean enabled = true;
  private float fixedWidth = -1;
  private float fixedHeight = -1;
  private float x;
  private float y;
  private float width;
  private float height;

  /** Whether a widget within this has come, gone, or been hidden or disabled, or the reverse. */
  boolean reshuffled = true;

  private boolean unmeasured = true;
  private boolean unarranged = true;
  private int themeRevision;

  /** Sets the width, in place of what the content needs. */
  public final T width(float units) {
    fixedWidth = Finite.notNegative(units, "width", this);
    return changed();
  }

  /** Returns the width as last laid out. */
  public final float width() {
    return width;
  }

  /** Sets the height, in place of what the content needs. */
  public final T height(float units) {
    fixedHeight = Finite.notNegative(units, "height", this);
    return changed();
  }

  /** Returns the height as last laid out. */
  public final float height() {
    return height;
  }

  /** Has this take the room that is left over in its row or column, and give way if short. */
  public final T grow() {
    return grow(1);
  }

  /** Sets this widget's share of the room left over, against those of its siblings. */
  public final T grow(float share) {
    grow = Finite.notNegative(share, "share", this);
    return changed();
  }

  /** Shows or hides this and all in it. What is hidden takes no room. */
  public final T visible(boolean isVisible) {
    if (visible != isVisible) {
      visible = isVisible;
      reshuffle();
    }
    return self();
  }

  /** Returns whether this is shown, if its parents are. */
  public final boolean isVisible() {
    return visible;
  }

  /** Enables or disables this and all in it. What is disabled is faded and takes no input. */
  public final T enabled(boolean isEnabled) {
    if (enabled != isEnabled) {
      enabled = isEnabled;
      reshuffle();
    }
    return self();
  }

  /** Returns whether this and all its parents are enabled. */
  public final boolean isEnabled() {
    return enabled && (parent == null || parent.isEnabled());
  }

  /** Gives this and all in it a theme of their own. */
  public final T theme(Theme newTheme) {
    ownTheme = Objects.requireNonNull(newTheme, "theme");
    return changed();
  }

  /** Sets the name by which {@link Ui#find} knows this. */
  public final T name(String newName) {
    name = Objects.requireNonNull(newName, "name");
    return self();
  }

  /** Returns the name. Without one, a button, a toggle or a text goes by its text. */
  public final String name() {
    return name != null ? name : defaultName();
  }

  /** Returns the left edge as last laid out. */
  public final float x() {
    return x;
  }

  /** Returns the top edge as last laid out. */
  public final float y() {
    return y;
  }

  /** Takes this out of its parent, if it has one. It can then be added elsewhere. */
  public final void remove() {
    if (parent != null) {
      parent.children.remove(this);
      parent.reshuffle();
      parent = null;
    }
  }

  /** Returns the kind and the name. */
  @Override
  public String toString() {
    return getClass().getSimpleName() + (name().isEmpty() ? "" : " \"" + name() + "\"");
  }

  /** Returns the theme in force, from {@link #measure} on. */
  protected final Theme theme() {
    return Objects.requireNonNull(theme, "A widget has no theme until its Ui lays it out.");
  }

  /** Calls {@link #want} with the size that the content needs. This runs at every layout. */
  protected void measure() {
    want(0, 0);
  }

  /** Asks for a size. One that was set from outside takes precedence. */
  protected final void want(float contentWidth, float contentHeight) {
    wantedWidth = fixedWidth >= 0 ? fixedWidth : contentWidth;
    wantedHeight = fixedHeight >= 0 ? fixedHeight : contentHeight;
  }

  /** Draws this, under its children. It must not change anything that behaviour depends on. */
  protected void draw(Brush brush) {}

  /** Returns this as its own type: how a setter ends. */
  @SuppressWarnings("unchecked")
  protected final T self() {
    return (T) this;
  }

  String defaultName() {
    return "";
  }

  /** Places the visible children, once this is placed. */
  void arrange() {}

  /** Returns whether the mouse stops at this, rather than reaching what lies behind. */
  boolean isSolid() {
    return false;
  }

  /** Returns whether children are cut off at this widget's edges. */
  boolean clips() {
    return false;
  }

  final boolean hasFixedSize(boolean across) {
    return (across ? fixedWidth : fixedHeight) >= 0;
  }

  final void adopt(Widget<?> child) {
    if (isWithin(child)) {
      throw new IllegalArgumentException("Cannot put " + child + " inside itself.");
    }
    if (child.parent != null) {
      throw new IllegalArgumentException(
          child + " is in " + child.parent + " already. Call remove() on it, or make another.");
    }
    child.parent = this;
    children.add(child);
    reshuffle();
  }

  /** Has this and its parents laid out again, and returns this. */
  final T changed() {
    for (Widget<?> at = this; at != null; at = at.parent) {
      at.unmeasured = true;
    }
    return self();
  }

  /** As {@link #changed}, for an edit that needs no layout unless it alters the wanted size. */
  final T contentChanged() {
    if (unmeasured) {
      return changed();
    }
    float wide = wantedWidth;
    float high = wantedHeight;
    measure();
    boolean same = wantedWidth == wide && wantedHeight == high;
    wantedWidth = wide;
    wantedHeight = high;
    return same ? self() : changed();
  }

  /** As {@link #changed}, for an edit that may alter which controls can be worked. */
  final void reshuffle() {
    for (Widget<?> at = this; at != null; at = at.parent) {
      at.unmeasured = true;
      at.reshuffled = true;
      at.reach.stacked = false;
    }
  }

  final boolean isWithin(Widget<?> ancestor) {
    return this == ancestor || (parent != null && parent.isWithin(ancestor));
  }

  final void measureAll(Theme inherited) {
    Theme inForce = ownTheme != null ? ownTheme : inherited;
    if (!unmeasured && theme == inForce && themeRevision == inForce.sizeRevision) {
      return;
    }
    theme = inForce;
    themeRevision = inForce.sizeRevision;
    // Nothing tells the parents when a theme is edited, so the way to one is kept open.
    boolean restless = ownTheme != null || !(this instanceof Steady);
    for (int i = 0; i < children.size(); i++) {
      Widget<?> child = children.get(i);
      if (child.visible) {
        child.measureAll(inForce);
        restless |= child.unmeasured;
      }
    }
    measure();
    unmeasured = restless;
    unarranged = true;
  }

  /** Takes in the edits made to this and its children, or returns false before the first layout. */
  final boolean measureAgain() {
    if (theme == null) {
      return false;
    }
    measureAll(theme);
    return true;
  }

  final void place(float left, float top, float wide, float high) {
    if (!unarranged && x == left && y == top && width == wide && height == high) {
      return;
    }
    x = left;
    y = top;
    width = Math.max(0, wide);
    height = Math.max(0, high);
    arrange();
    unarranged = false;
    reach.enclose(this);
  }

  /** Returns the topmost solid widget at a point. */
  final @Nullable Widget<?> at(float pointX, float pointY) {
    boolean inside = pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
    if (!visible || pointY < reach.top || pointY >= reach.bottom || (clips() && !inside)) {
      return null;
    }
    int first = reach.firstDownTo(children, pointY);
    for (int i = reach.endUpTo(children, pointY) - 1; i >= first; i--) {
      Widget<?> found = children.get(i).at(pointX, pointY);
      if (found != null) {
        return found;
      }
    }
    return inside && isSolid() ? this : null;
  }

  /** Adds the controls that are visible and enabled, in the order in which they are drawn. */
  final void collect(List<Control<?>> controls) {
    if (visible && enabled) {
      if (this instanceof Control<?> control) {
        controls.add(control);
      }
      for (int i = 0; i < children.size(); i++) {
        children.get(i).collect(controls);
      }
    }
  }

  final void drawAll(Brush brush) {
    if (!visible || !brush.sees(reach.top, reach.bottom)) {
      return;
    }
    if (brush.sees(y, y + height)) {
      brush.begin(theme(), isEnabled());
      draw(brush);
    }
    if (clips()) {
      brush.pushClip(
          x - CLIP_MARGIN, y - CLIP_MARGIN, width + 2 * CLIP_MARGIN, height + 2 * CLIP_MARGIN);
    }
    int end = reach.endUpTo(children, brush.lowestSeen());
    for (int i = reach.firstDownTo(children, brush.highestSeen()); i < end; i++) {
      children.get(i).drawAll(brush);
    }
    if (clips()) {
      brush.popClip();
    }
  }
}
