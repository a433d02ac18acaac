package dev.bough.render.ui;

import dev.bough.core.input.Input;
import dev.bough.core.input.Key;
import dev.bough.core.input.MouseButton;
import dev.bough.core.input.PadButton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Works the controls of a tree that is laid out, by one tick's input, and keeps the focus. */
final class Operator {
  Runnable onBack = () -> {};
  Consumer<Control<?>> onFocus = control -> {};
  Consumer<Control<?>> onActivate = control -> {};
  boolean mouseOnly;
  boolean hasMouse;
  boolean hasKeys;
  @Nullable Control<?> focus;

  private final Widget<?> root;
  private final Arrows arrows = new Arrows();
  private List<Control<?>> controls = new ArrayList<>();
  private List<Control<?>> spare = new ArrayList<>();
  private final List<Control<?>> ticking = new ArrayList<>();

  /** Those that may have another look than the plain one. */
  private final List<Control<?>> marked = new ArrayList<>();

  private @Nullable Control<?> held;
  private boolean showsRing = true;
  private boolean focusIsNew;

  Operator(Widget<?> root) {
    this.root = root;
  }

  void update(Input input, float seconds, float mouseX, float mouseY) {
    survey();
    for (int i = 0; i < ticking.size(); i++) {
      ticking.get(i).tick(seconds);
    }
    Arrow direction = arrows.step(input, seconds);
    Widget<?> under = root.at(mouseX, mouseY);
    boolean isCapturing = focus != null && focus.isCapturing();
    hasMouse = under != null || held != null || isCapturing;
    hasKeys = isCapturing || focus instanceof TextField;
    if (focus != null && isCapturing) {
      Control<?> captor = focus;
      captor.listen(input, direction);
      if (!captor.isCapturing()) {
        // An arrow that was just captured must not go on to move the focus.
        arrows.forget();
      }
    } else {
      point(input, under, mouseX, mouseY);
      if (focus == null || !focus.listen(input, direction)) {
        pressKeys(input, direction);
      }
    }
    markLooks(input, under);
  }

  void setFocus(@Nullable Control<?> next) {
    Control<?> before = focus;
    if (before == next) {
      return;
    }
    focus = next;
    focusIsNew = true;
    if (before != null) {
      before.focused = false;
      before.ringed = false;
      before.focusChanged();
    }
    if (next != null) {
      next.focused = true;
      next.ringed = showsRing && !mouseOnly;
      next.focusChanged();
    }
  }

  /** Lists the controls, and finds the focus a new home if its control has gone. */
  void survey() {
    List<Control<?>> former = controls;
    boolean reshuffled = root.reshuffled;
    if (reshuffled) {
      root.reshuffled = false;
      controls = spare;
      spare = former;
      controls.clear();
      root.collect(controls);
      ticking.clear();
      for (int i = 0; i < controls.size(); i++) {
        if (controls.get(i).ticks()) {
          ticking.add(controls.get(i));
        }
      }
    }
    if (held != null && reshuffled && !controls.contains(held)) {
      held = null;
    }
    if (focus == null || ((reshuffled || focusIsNew) && !controls.contains(focus))) {
      setFocus(mouseOnly ? null : Navigation.heir(former, controls, focus));
    }
    if (focus != null && focusIsNew) {
      focusIsNew = false;
      for (Widget<?> around = focus.parent; around != null; around = around.parent) {
        if (around instanceof ScrollPane pane && held == null) {
          pane.reveal(focus);
        }
      }
    }
  }

  private void point(Input input, @Nullable Widget<?> under, float mouseX, float mouseY) {
    if (input.scrollY() != 0) {
      Widget<?> around = under;
      while (around != null && !(around instanceof ScrollPane pane && pane.turn(input.scrollY()))) {
        around = around.parent;
      }
    }
    boolean isFirst = input.justPressed(MouseButton.LEFT);
    if (isFirst) {
      held = under instanceof Control<?> control && control.isEnabled() ? control : null;
      if (held != null && held.takesFocus()) {
        showsRing = false;
        setFocus(held);
      } else if (mouseOnly) {
        setFocus(null);
      }
    }
    Control<?> target = held;
    if (target != null && input.isDown(MouseButton.LEFT)) {
      target.drag(mouseX, mouseY, isFirst);
    } else if (target != null) {
      held = null;
      if (input.justReleased(MouseButton.LEFT) && input.mouseMoved()) {
        target.drag(mouseX, mouseY, false);
      }
      if (target == under && target.takesFocus() && input.justReleased(MouseButton.LEFT)) {
        onActivate.accept(target);
        target.click();
      }
    }
  }

  private void pressKeys(Input input, @Nullable Arrow direction) {
    boolean isBack = input.justPressed(Key.ESCAPE) || input.justPressed(PadButton.B);
    Control<?> current = focus;
    if (mouseOnly) {
      if (isBack) {
        setFocus(null);
      } else if (current instanceof TextField && isConfirm(input, current)) {
        confirm(current);
      } else if (current instanceof TextField && input.justPressed(Key.TAB)) {
        List<Control<?>> fields = controls.stream().filter(TextField.class::isInstance).toList();
        moveTo(Navigation.inOrder(fields, current, tabStep(input)));
      }
    } else if (isBack) {
      onBack.run();
    } else if (current != null) {
      // A slow frame can bring a step and a confirmation together. A mere repeat gives way.
      boolean confirms = isConfirm(input, current);
      if (!confirms || direction == null || direction.justPressed(input)) {
        step(input, current, direction);
      }
      if (confirms && focus != null) {
        confirm(focus);
      }
    }
  }

  private void step(Input input, Control<?> current, @Nullable Arrow direction) {
    if (direction != null) {
      moveTo(current.steer(direction) ? current : Navigation.towards(controls, current, direction));
    } else if (input.justPressed(Key.TAB)) {
      moveTo(Navigation.inOrder(controls, current, tabStep(input)));
    }
  }

  private static int tabStep(Input input) {
    return input.isDown(Key.LEFT_SHIFT) || input.isDown(Key.RIGHT_SHIFT) ? -1 : 1;
  }

  private void confirm(Control<?> control) {
    showsRing = true;
    arrows.forget();
    onActivate.accept(control);
    control.activate();
  }

  private static boolean isConfirm(Input input, Control<?> control) {
    return input.justPressed(Key.ENTER)
        || input.justPressed(Key.KP_ENTER)
        || input.justPressed(PadButton.A)
        || (input.justPressed(Key.SPACE) && !(control instanceof TextField));
  }

  private void moveTo(@Nullable Control<?> next) {
    showsRing = true;
    if (next != null && next != focus) {
      setFocus(next);
      onFocus.accept(next);
    }
  }

  private void markLooks(Input input, @Nullable Widget<?> under) {
    boolean confirming = !mouseOnly && (input.isDown(Key.ENTER) || input.isDown(PadButton.A));
    if (under instanceof Control<?> control && control.isEnabled()) {
      marked.add(control);
    }
    if (focus != null) {
      marked.add(focus);
    }
    for (int i = marked.size() - 1; i >= 0; i--) {
      Control<?> control = marked.get(i);
      boolean isUnder = control == under && control.isEnabled();
      control.hovered = isUnder && (held == null || held == control);
      control.pressed = (control == held && isUnder) || (control == focus && confirming);
      control.ringed = control == focus && showsRing && !mouseOnly;
      if (marked.indexOf(control) < i || !(isUnder || control == focus)) {
        marked.remove(i);
      }
    }
  }
}
