package dev.bough.render.ui;

import dev.bough.render.text.Label;
import java.util.Objects;
import java.util.function.Consumer;

/** A switch with its text on the left. A click anywhere on it flips it, as do Enter, Space or A. */
public final class Toggle extends Control<Toggle> implements Steady {
  private static final float SLIDE_SECONDS = 0.1f;

  private final Caption caption;
  private Consumer<Boolean> onChange = isOn -> {};
  private boolean on;
  private float knob;

  private Toggle(CharSequence text) {
    caption = new Caption(text);
  }

  /** Makes a toggle. */
  public static Toggle of(CharSequence text, boolean isOn) {
    return new Toggle(text).on(isOn);
  }

  /** Sets the state, without telling the listener. */
  public Toggle on(boolean isOn) {
    if (on != isOn) {
      on = isOn;
      knob = isOn ? 1 : 0;
    }
    return this;
  }

  /** Returns the state. */
  public boolean isOn() {
    return on;
  }

  /** Sets who is told when the player flips it. */
  public Toggle onChange(Consumer<Boolean> listener) {
    onChange = Objects.requireNonNull(listener, "listener");
    return this;
  }

  @Override
  protected void activate() {
    on = !on;
    onChange.accept(on);
  }

  @Override
  protected void measure() {
    float text = caption.width(theme().textSize());
    want(text + (text > 0 ? theme().gap() : 0) + switchWidth(), theme().controlHeight());
  }

  @Override
  protected void draw(Brush brush) {
    Theme theme = theme();
    float wide = switchWidth();
    float high = 0.55f * wide;
    float left = x() + width() - wide;
    float top = y() + (height() - high) / 2;
    float room = Math.max(0, width() - wide - theme.gap());
    int rgba = theme.text().rgba();
    caption.draw(
        brush, theme.font(), theme.textSize(), Label.Align.LEFT, x(), y(), room, height(), rgba);
    brush.skin(on ? Part.FILL : Part.TRACK, look(), left, top, wide, high);
    float rim = high / 8;
    float diameter = high - 2 * rim;
    float slid = isEnabled() ? knob : on ? 1 : 0;
    brush.skin(Part.KNOB, look(), left + rim + slid * (wide - high), top + rim, diameter, diameter);
    if (ringed) {
      brush.skin(Part.FOCUS, look(), left, top, wide, high);
    }
  }

  @Override
  boolean ticks() {
    return true;
  }

  @Override
  void tick(float seconds) {
    knob = Math.max(0, Math.min(1, knob + (on ? seconds : -seconds) / SLIDE_SECONDS));
  }

  @Override
  String defaultName() {
    return caption.toString();
  }

  private float switchWidth() {
    return 1.2f * theme().controlHeight();
  }
}
