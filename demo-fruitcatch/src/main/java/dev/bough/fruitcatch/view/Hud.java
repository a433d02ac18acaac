package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import dev.bough.fruitcatch.model.Tally;
import dev.bough.fruitcatch.model.Tree;

/**
 * Shows the score, the multiplier and the fruit left on the tree. It works only when they change.
 */
public final class Hud extends SceneSystem implements Tally.Visitor, Tree.Visitor {
  private final Caption score;
  private final Caption multiplier;
  private final Caption fruitLeft;

  /** Spawns the signs in a scene, along with a short-lived hint on how to play. */
  public Hud(Scene scene) {
    Node hud = scene.spawn("hud").at(0, 0);
    score = plaque(hud, -6.75f, "SCORE");
    fruitLeft = plaque(hud, 6.75f, "ON THE TREE");
    multiplier = new Caption(hud, -6.75f, 3.15f, 0.4f, Palette.GOLD);

    Node hint = hud.spawn("hint").at(0, -1.7f).add(new Flight(0, 0, 0, 2.6f));
    new Caption(hint, 0, 0.2f, 0.6f, Palette.GOLD).setText("Catch them all!");
    new Caption(hint, 0, -0.4f, 0.32f, Palette.CREAM)
        .setText("Move with the arrow keys or the mouse. Esc pauses.");
  }

  @Override
  protected boolean changedOnly() {
    return true;
  }

  @Override
  public void apply2Tally(Tally tally) {
    score.setText(Integer.toString(tally.score()));
    score.node().add(new Pop(1.3f, 0));
    multiplier.setText(tally.multiplier() > 1 ? "Streak ×" + tally.multiplier() : "");
  }

  @Override
  public void apply2Tree(Tree tree) {
    fruitLeft.setText(Integer.toString(tree.fruitCount()));
  }

  private static Caption plaque(Node hud, float x, String heading) {
    Node plaque = hud.spawn("plaque").at(x, 3.9f).add(Art.PLAQUE.sprite());
    Signs.text(plaque, 0, 0.24f, heading, 0.18f, Palette.CREAM);
    return new Caption(plaque, 0, -0.08f, 0.44f, Palette.CREAM);
  }
}
