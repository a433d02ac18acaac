package dev.bough.render.ui;

import dev.bough.core.input.Button;
import dev.bough.core.input.Input;
import dev.bough.core.input.InputQueue;
import dev.bough.core.input.MouseButton;
import org.joml.Vector2f;

/** Works a UI through an input queue, with no screen. */
final class Player {
  final InputQueue queue = new InputQueue();
  final Ui ui = new Ui().margin(0);
  private final Input input = new Input();

  Player show(Widget<?> widget) {
    ui.add(Anchor.TOP_LEFT, widget);
    return tick(1);
  }

  Player tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      queue.latch(input);
      ui.update(input, 1 / 60f);
    }
    return this;
  }

  Player tap(Button... buttons) {
    for (Button button : buttons) {
      queue.tap(button);
      tick(2);
    }
    return this;
  }

  Player pointAt(Widget<?> widget) {
    Vector2f centre = ui.centreOf(widget, new Vector2f());
    queue.moveMouse(centre.x, centre.y);
    return this;
  }

  Player click(Widget<?> widget) {
    return pointAt(widget).tap(MouseButton.LEFT);
  }

  String focus() {
    return ui.focused() == null ? "nothing" : ui.focused().name();
  }
}
