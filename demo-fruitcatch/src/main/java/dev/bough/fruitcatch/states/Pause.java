package dev.bough.fruitcatch.states;

import dev.bough.core.input.Key;
import dev.bough.core.loop.StateManager;
import dev.bough.core.scene.Node;
import dev.bough.fruitcatch.view.MenuButton;
import dev.bough.fruitcatch.view.Palette;
import dev.bough.fruitcatch.view.Signs;

/** Holds a round still. */
final class Pause extends Menu {
  Pause(Session session) {
    super(session);
    dimStateBelow();
    Node panel = Signs.panel(scene(), "Paused");
    offer(
        new MenuButton(panel, 0, 1.25f, "Resume", "Esc"),
        StateManager::pop,
        Key.ESCAPE,
        Key.P,
        Key.ENTER,
        Key.SPACE);
    offer(
        new MenuButton(panel, 0, 0.2f, "Start again", "F1"),
        states -> states.changeAll(new Play(session)),
        Key.F1);
    offer(
        new MenuButton(panel, 0, -0.85f, "Give up", "Q"),
        states -> states.changeAll(new Introduction(session)),
        Key.Q);
    Signs.text(
        panel,
        0,
        -1.95f,
        "Move with the arrow keys, A and D, or the mouse.\nF11 switches to full screen and back.",
        0.25f,
        Palette.FADED_INK);
  }

  @Override
  public boolean isOverlay() {
    return true;
  }
}
