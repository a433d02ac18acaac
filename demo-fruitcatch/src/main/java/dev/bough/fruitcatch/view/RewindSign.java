package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.render.Sprite;
import dev.bough.render.text.Label;

/** Tells a practising player how to rewind, and washes the picture blue while they do. */
public final class RewindSign {
  private final Node wash;
  private final Label label;

  /** Spawns the sign, with no text yet. */
  public RewindSign(Scene scene) {
    Node sign = scene.spawnView("rewind").at(0, 0);
    Sprite blue =
        Sprite.box(Orchard.WIDTH + 1, Orchard.HEIGHT + 1).tint(Palette.BLUE.withAlpha(0.25f));
    wash = sign.spawn("wash").add(blue.layer(Depth.EFFECTS)).setVisible(false);
    label = Lettering.write(sign, 0, -4.22f, "", 0.3f, Palette.CREAM);
  }

  /** Names the button that rewinds. */
  public void setButton(String name) {
    label.text("Practice: hold " + name + " to rewind");
  }

  public void setRewinding(boolean rewinding) {
    wash.setVisible(rewinding);
  }
}
