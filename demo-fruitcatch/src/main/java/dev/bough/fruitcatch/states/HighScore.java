package dev.bough.fruitcatch.states;

import dev.bough.core.input.Key;
import dev.bough.core.scene.Node;
import dev.bough.fruitcatch.model.HighScores;
import dev.bough.fruitcatch.view.MenuButton;
import dev.bough.fruitcatch.view.Palette;
import dev.bough.fruitcatch.view.Signs;
import java.util.List;

/** The table of the best rounds. */
final class HighScore extends Menu {
  HighScore(Session session) {
    super(session);
    showOrchard();
    Node panel = Signs.panel(scene(), "High scores");
    List<HighScores.Entry> entries = session.highScores().entries();
    for (int place = 0; place < HighScores.PLACES; place++) {
      Node row =
          Signs.strip(panel, 1.6f - 0.66f * place, 6.1f, 0.56f, Palette.FADED_INK.withAlpha(0.13f));
      Signs.text(row, -2.65f, 0, Integer.toString(place + 1), 0.32f, Palette.FADED_INK);
      if (place < entries.size()) {
        fill(row, entries.get(place));
      } else if (place == 0) {
        Signs.text(row, 0, 0, "This place is yours to take", 0.28f, Palette.FADED_INK);
      }
    }

    offer(
        new MenuButton(panel, -1.62f, -2, "Play", "F1"),
        states -> states.change(new Play(session)),
        Key.F1);
    offer(
        new MenuButton(panel, 1.62f, -2, "Back", "Esc"),
        states -> states.change(new Introduction(session)),
        Key.ESCAPE,
        Key.ENTER,
        Key.SPACE);
  }

  private static void fill(Node row, HighScores.Entry entry) {
    Signs.text(row, -1.4f, 0, Integer.toString(entry.score()), 0.4f, Palette.INK);
    Signs.text(row, 0.4f, 0, entry.caught() + " caught", 0.28f, Palette.FADED_INK);
    Signs.stars(row, 2.2f, 0, 0.42f, entry.stars());
  }
}
