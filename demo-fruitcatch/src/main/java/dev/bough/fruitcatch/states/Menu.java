package dev.bough.fruitcatch.states;

import dev.bough.core.input.Input;
import dev.bough.core.input.Key;
import dev.bough.core.input.MouseButton;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.StateManager;
import dev.bough.fruitcatch.view.Animator;
import dev.bough.fruitcatch.view.MenuButton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A state that waits for the player to choose something, by key or by mouse. */
abstract class Menu extends OrchardState {
  private record Choice(
      List<Key> keys, @Nullable MenuButton button, Consumer<StateManager> action) {}

  private final List<Choice> choices = new ArrayList<>();
  private final Vector2f cursor = new Vector2f();

  Menu(Session session) {
    super(session);
    scene().fixedSystems().add(new Animator());
  }

  /** Offers an action on a button, or on keys alone if the button is null. */
  final void offer(@Nullable MenuButton button, Consumer<StateManager> action, Key... keys) {
    choices.add(new Choice(List.of(keys), button, action));
  }

  @Override
  public final void update(Game game) {
    super.update(game);
    camera.mouse(game.input(), cursor);
    for (Choice choice : choices) {
      if (isChosen(choice, game.input())) {
        choice.action().accept(game.states());
        return;
      }
    }
  }

  private boolean isChosen(Choice choice, Input input) {
    MenuButton button = choice.button();
    if (button != null && button.hover(cursor) && input.justPressed(MouseButton.LEFT)) {
      return true;
    }
    for (Key key : choice.keys()) {
      if (input.justPressed(key)) {
        return true;
      }
    }
    return false;
  }
}
