package dev.bough.fruitcatch.widgets;

import dev.bough.fruitcatch.view.Palette;
import dev.bough.render.draw.NinePatch;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.ui.Brush;
import dev.bough.render.ui.Look;
import dev.bough.render.ui.Part;
import dev.bough.render.ui.Skin;
import dev.bough.render.ui.Theme;

/** The look of the menus: paper in a wooden frame, with buttons like sweets. */
public final class Wood {
  private static final Color WELL = Color.rgb(0xe9cf9c);

  private Wood() {}

  /** Returns a new theme. */
  public static Theme theme() {
    Skin gold = patch("button-gold.png", 54, 0.42f);
    return new Theme()
        .text(Palette.INK)
        .muted(Palette.FADED_INK)
        .accent(Palette.RED)
        .onAccent(Palette.INK)
        .control(Color.rgb(0xc9a368))
        .textSize(24)
        .controlHeight(56)
        .padding(44)
        .radius(24)
        .skin(Part.PANEL, patch("panel.png", 96, 0.625f))
        .skin(
            Part.BUTTON,
            patch("button.png", 54, 0.42f).when(Look.HOVERED, gold).when(Look.PRESSED, gold))
        .skin(Part.PRIMARY_BUTTON, gold)
        .skin(Part.FIELD, Wood::well)
        .skin(Part.FOCUS, Wood::ring);
  }

  /** Returns a new theme whose panels are plain strips of a colour. */
  public static Theme strips(Color colour) {
    return theme()
        .padding(8)
        .skin(Part.PANEL, (brush, look, x, y, w, h) -> brush.box(x, y, w, h, 18, colour.rgba()));
  }

  private static Skin patch(String file, int border, float unitsPerPixel) {
    return Skin.of(NinePatch.of(Image.of("fruitcatch/" + file), border), unitsPerPixel);
  }

  private static void well(Brush brush, Look look, float x, float y, float width, float height) {
    brush.box(x, y, width, height, 24, (look == Look.PLAIN ? WELL : Color.WHITE).rgba());
    brush.outline(x, y, width, height, 24, 2, Palette.FADED_INK.rgba());
  }

  private static void ring(Brush brush, Look look, float x, float y, float width, float height) {
    brush.outline(x - 6, y - 6, width + 12, height + 12, 31, 7, Color.WHITE.rgba());
    brush.outline(x - 4, y - 4, width + 8, height + 8, 29, 4, Palette.RED.rgba());
  }
}
