package dev.bough.fruitcatch.widgets;

import dev.bough.fruitcatch.view.Art;
import dev.bough.fruitcatch.view.Palette;
import dev.bough.render.image.Color;
import dev.bough.render.ui.Box;
import dev.bough.render.ui.Picture;

/** A rating out of three. */
public final class Stars {
  private static final Color EMPTY = Palette.FADED_INK.withAlpha(0.25f);

  private Stars() {}

  /** Returns a row of three stars of a size, of which some are lit. */
  public static Box of(int earned, float size) {
    Box row = Box.row().gap(0).width(3 * size);
    for (int i = 0; i < 3; i++) {
      row.add(Picture.of(Art.STAR.image(), size, size).tint(i < earned ? Color.WHITE : EMPTY));
    }
    return row;
  }
}
