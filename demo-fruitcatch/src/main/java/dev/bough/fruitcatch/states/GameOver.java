package dev.bough.fruitcatch.states;

import dev.bough.core.input.Key;
import dev.bough.core.scene.Node;
import dev.bough.fruitcatch.model.HighScores;
import dev.bough.fruitcatch.model.Tally;
import dev.bough.fruitcatch.view.MenuButton;
import dev.bough.fruitcatch.view.Palette;
import dev.bough.fruitcatch.view.Signs;
import java.util.List;

/** Shows how a round went, and enters it in the high scores. */
final class GameOver extends Menu {
  private static final List<String> HEADING_BY_STARS =
      List.of("Game over", "Not bad", "Fine harvest!", "Perfect!");

  GameOver(Session session, Tally tally) {
    super(session);
    boolean best =
        session
            .highScores()
            .enter(new HighScores.Entry(tally.score(), tally.caught(), tally.stars()));

    dimStateBelow();
    Node panel = Signs.panel(scene(), HEADING_BY_STARS.get(tally.stars()));
    Signs.stars(panel, 0, 1.3f, 1.2f, tally.stars());
    Signs.text(panel, 0, 0.1f, Integer.toString(tally.score()), 1, Palette.INK);
    Signs.text(
        panel,
        0,
        -0.7f,
        "You caught " + tally.caught() + " of " + tally.landed(),
        0.32f,
        Palette.FADED_INK);
    if (best) {
      Signs.text(panel, 0, -1.15f, "A new high score!", 0.32f, Palette.RED);
    }

    offer(
        new MenuButton(panel, -1.62f, -2, "Play again", "F1"),
        states -> states.changeAll(new Play(session)),
        Key.F1,
        Key.ENTER,
        Key.SPACE);
    offer(
        new MenuButton(panel, 1.62f, -2, "High scores", "F2"),
        states -> states.changeAll(new HighScore(session)),
        Key.F2);
    offer(null, states -> states.changeAll(new Introduction(session)), Key.ESCAPE);
  }

  @Override
  public boolean isOverlay() {
    return true;
  }
}
