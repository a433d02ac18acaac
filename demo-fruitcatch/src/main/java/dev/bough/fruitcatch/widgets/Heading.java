package dev.bough.fruitcatch.widgets;

import dev.bough.fruitcatch.view.Palette;
import dev.bough.render.draw.Stamp;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.text.Font;
import dev.bough.render.text.TextBlock;
import dev.bough.render.ui.Brush;
import dev.bough.render.ui.Widget;

/** A wooden sign that is nailed over the top edge of a panel. Make it the panel's first child. */
public final class Heading extends Widget<Heading> {
  private static final float SIGN_WIDTH = 480;
  private static final float SIGN_HEIGHT = 100;

  /** How far the middle of the sign lies above the room that it takes. */
  private static final float RISE = 36;

  private final Stamp sign = new Stamp(Image.of("fruitcatch/sign.png"));
  private final TextBlock words = new TextBlock().font(Font.BOLD).outline(0.07f, Palette.INK);

  public Heading(String text) {
    words.text(text);
  }

  @Override
  protected void measure() {
    want(0, 6);
  }

  @Override
  protected void draw(Brush brush) {
    float x = x() + width() / 2;
    float y = y() - RISE;
    int white = Color.WHITE.rgba();
    brush.image(sign, x - SIGN_WIDTH / 2, y - SIGN_HEIGHT / 2, SIGN_WIDTH, SIGN_HEIGHT, white);
    brush.layOut(words.size(36 * brush.scale()));
    brush.text(words, x - words.width() / brush.scale() / 2, y, Palette.CREAM.rgba());
  }
}
