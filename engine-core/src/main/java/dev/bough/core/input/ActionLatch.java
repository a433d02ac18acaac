package dev.bough.core.input;

import java.util.List;

/** Works out a tick's actions from its buttons, and from what bots hold by name. */
final class ActionLatch {
  private final Bindings bindings;
  private final Switches held = new Switches(Slots.ACTIONS);
  private final float[] pushed = new float[Slots.ACTIONS];

  ActionLatch(Bindings bindings) {
    this.bindings = bindings;
  }

  void push(int action, float strength) {
    pushed[action] = Math.max(0, Math.min(1, strength));
    held.set(action, strength >= GamepadQueue.PRESS_AT);
  }

  void releaseAll() {
    for (int i = 0; i < pushed.length; i++) {
      push(i, 0);
    }
  }

  void latch(Input input) {
    List<Button> captured = bindings.captured;
    for (int i = captured.size() - 1; i >= 0; i--) {
      if (!input.isDown(captured.get(i)) || input.justPressed(captured.get(i))) {
        captured.remove(i);
      }
    }
    input.actionNames = bindings.names();
    for (int i = 0; i < input.actionNames.size(); i++) {
      latch(input, i, bindings.actions().get(i));
    }
  }

  private void latch(Input input, int index, Action action) {
    boolean isDown = held.take(index);
    // A press or a release that had to wait for this tick is out of step with the strength.
    float strength = isDown == held.isOn(index) ? pushed[index] : isDown ? 1 : 0;
    List<Button> buttons = bindings.buttonsOf(action);
    for (int i = 0; i < buttons.size(); i++) {
      Button button = buttons.get(i);
      if (bindings.captured.contains(button)) {
        continue;
      }
      if (button instanceof PadButton padButton) {
        for (int pad = 0; pad < Slots.PADS; pad++) {
          if (action.gamepad() == pad || action.gamepad() == Action.ANY_GAMEPAD) {
            isDown |= input.gamepad(pad).isDown(padButton);
            strength = Math.max(strength, input.gamepad(pad).strength(padButton));
          }
        }
      } else if (input.isDown(button)) {
        isDown = true;
        strength = 1;
      }
    }
    input.turn(Slots.FIRST_ACTION + index, isDown);
    input.setNumber(Slots.STRENGTHS + index, strength);
  }
}
