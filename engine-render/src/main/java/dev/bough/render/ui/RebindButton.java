package dev.bough.render.ui;

import dev.bough.core.input.Action;
import dev.bough.core.input.Bindings;
import dev.bough.core.input.Device;
import dev.bough.core.input.Input;
import dev.bough.core.input.Key;
import dev.bough.render.text.Label;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shows an action's buttons on one device. Once activated it takes the next button pressed there,
 * and {@linkplain Bindings#rebind rebinds} the action to it. Escape, a button of the other device
 * or five seconds of waiting cancel. Its size does not depend on the bindings.
 */
public final class RebindButton extends Control<RebindButton> implements Steady {
  private static final float PATIENCE_SECONDS = 5;
  private static final float INSET = 10;

  private final Bindings bindings;
  private final Action action;
  private final Device device;
  private final Caption buttons = new Caption("");
  private final Caption prompt;
  private Consumer<List<Action>> onRebind = losers -> {};
  private int shownRevision = -1;
  private float secondsLeft;

  private RebindButton(Bindings bindings, Action action, Device device) {
    this.bindings = bindings.add(action);
    this.action = action;
    this.device = device;
    prompt = new Caption(device == Device.GAMEPAD ? "Press a button…" : "Press a key…");
  }

  /** Makes a button, named like {@code jump GAMEPAD}. The action is added if it is new. */
  public static RebindButton of(Bindings bindings, Action action, Device device) {
    return new RebindButton(bindings, action, device);
  }

  /** Sets what is shown while it waits. */
  public RebindButton prompt(String text) {
    prompt.set(text);
    return this;
  }

  /** Sets who is told after a rebinding, with the actions that lost the button to this one. */
  public RebindButton onRebind(Consumer<List<Action>> listener) {
    onRebind = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /** Returns whether it is waiting for a button. */
  public boolean isWaiting() {
    return secondsLeft > 0;
  }

  @Override
  protected void activate() {
    secondsLeft = PATIENCE_SECONDS;
  }

  @Override
  protected void measure() {
    want(4 * theme().controlHeight(), theme().controlHeight());
  }

  @Override
  protected void draw(Brush brush) {
    if (shownRevision != bindings.revision()) {
      shownRevision = bindings.revision();
      String names = bindings.describe(action, device);
      buttons.set(names.isEmpty() ? "-" : names);
    }
    Theme theme = theme();
    brush.skin(Part.FIELD, look(), x(), y(), width(), height());
    float left = x() + INSET;
    float room = Math.max(0, width() - 2 * INSET);
    float size = 0.9f * theme.textSize();
    int rgba = (isWaiting() ? theme.accent() : theme.text()).rgba();
    Caption shown = isWaiting() ? prompt : buttons;
    shown.draw(brush, theme.font(), size, Label.Align.CENTRE, left, y(), room, height(), rgba);
    brush.box(left, y() + height() - 7, room * secondsLeft / PATIENCE_SECONDS, 3, 1.5f, rgba);
    drawFocus(brush);
  }

  @Override
  boolean ticks() {
    return true;
  }

  @Override
  void tick(float seconds) {
    secondsLeft = Math.max(0, secondsLeft - seconds);
  }

  @Override
  boolean isCapturing() {
    return isWaiting();
  }

  @Override
  void focusChanged() {
    secondsLeft = 0;
  }

  @Override
  boolean listen(Input input, @Nullable Arrow direction) {
    var button = input.pressedButton();
    if (!isWaiting() || button == null) {
      return false;
    }
    secondsLeft = 0;
    if (button != Key.ESCAPE && button.device() == device) {
      onRebind.accept(bindings.rebind(action, button));
    }
    return true;
  }

  @Override
  String defaultName() {
    return action.name() + " " + device;
  }
}
