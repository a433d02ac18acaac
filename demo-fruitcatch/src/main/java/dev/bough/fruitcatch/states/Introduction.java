package dev.bough.fruitcatch.states;

import dev.bough.core.input.Key;
import dev.bough.core.loop.StateManager;
import dev.bough.core.scene.Node;
import dev.bough.fruitcatch.model.Apple;
import dev.bough.fruitcatch.model.Orange;
import dev.bough.fruitcatch.view.Art;
import dev.bough.fruitcatch.view.MenuButton;
import dev.bough.fruitcatch.view.Palette;
import dev.bough.fruitcatch.view.Signs;

/** The title screen. */
public final class Introduction extends Menu {
  /** Makes the title screen of a session. */
  public Introduction(Session session) {
    super(session);
    showOrchard();
    Node title = scene().spawn("title").at(0, 0);
    Signs.logo(title, 1.35f);

    Signs.strip(title, -0.77f, 9.1f, 1.34f, Palette.INK);
    Node rules = Signs.strip(title, -0.75f, 9, 1.2f, Palette.CREAM);
    Signs.icon(rules, -3.8f, -0.03f, Art.APPLE, 0.9f);
    Signs.text(rules, -3.1f, 0, Integer.toString(Apple.POINTS), 0.42f, Palette.INK);
    Signs.text(rules, 0, 0.2f, "Catch the fruit in your basket", 0.34f, Palette.INK);
    Signs.text(rules, 0, -0.25f, "Catches in a row multiply your points", 0.26f, Palette.FADED_INK);
    Signs.icon(rules, 3.2f, -0.03f, Art.ORANGE, 0.9f);
    Signs.text(rules, 3.88f, 0, Integer.toString(Orange.POINTS), 0.42f, Palette.INK);

    offer(
        new MenuButton(title, -1.7f, -2.1f, "Play", "F1"),
        states -> states.change(new Play(session)),
        Key.F1,
        Key.ENTER,
        Key.SPACE);
    offer(
        new MenuButton(title, 1.7f, -2.1f, "High scores", "F2"),
        states -> states.change(new HighScore(session)),
        Key.F2);
    offer(null, StateManager::pop, Key.ESCAPE);
  }
}
