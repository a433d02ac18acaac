package dev.bough.render.ui;

import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.render.screen.Screen;

/**
 * A game state that is a menu, drawn over the state below it. With a host that is not a screen it
 * works all the same, and draws nothing. Extend it to build the UI in {@link #enter}.
 */
public class UiState implements GameState {
  private final Ui ui;

  /** Makes a state with an empty UI. */
  public UiState() {
    this(new Ui());
  }

  /** Makes a state that runs a UI. */
  public UiState(Ui ui) {
    this.ui = ui;
  }

  /** Returns the UI. */
  public final Ui ui() {
    return ui;
  }

  @Override
  public void update(Game game) {
    ui.update(game.input(), game.tickSeconds());
  }

  @Override
  public void updateWhilePaused(Game game) {
    ui.update(game.input(), game.tickSeconds());
  }

  @Override
  public void draw(Game game) {
    // A menu that another menu covers would show through it.
    boolean isCovered = game.states().current() instanceof UiState top && top != this;
    if (!isCovered && game.host() instanceof Screen screen) {
      ui.draw(screen);
    }
  }

  @Override
  public boolean isOverlay() {
    return true;
  }
}
