package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Transform;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import org.joml.Vector2fc;

/** A button that shows what it does and which key does the same. */
public final class MenuButton {
  private static final float HALF_WIDTH = 1.5f;
  private static final float HALF_HEIGHT = 0.4f;
  private static final Color RESTING = Color.rgb(0xf2e6dc);

  private final Sprite face = Art.BUTTON.sprite().tint(RESTING);
  private final Node node;

  /** Spawns a button with its middle at a place. */
  public MenuButton(Node parent, float x, float y, String caption, String key) {
    node = parent.spawn("button").at(x, y).add(face);
    Signs.text(node, -0.32f, 0.05f, caption, 0.33f, Palette.INK);
    Sprite cap = Sprite.roundedBox(0.56f, 0.38f, 0.12f).tint(Palette.INK).layer(Layer.SIGNS);
    Signs.text(node.spawn("key").at(1, 0.05f).add(cap), 0, 0, key, 0.22f, Palette.CREAM);
  }

  /**
   * Lights up if the cursor, given in world metres, is on this button, and returns whether it is.
   */
  public boolean hover(Vector2fc cursor) {
    Transform place = node.transform();
    boolean hit =
        Math.abs(cursor.x() - place.worldX()) <= HALF_WIDTH
            && Math.abs(cursor.y() - place.worldY()) <= HALF_HEIGHT;
    face.tint(hit ? Color.WHITE : RESTING).width(hit ? 3.25f : 3.1f);
    return hit;
  }
}
